prompts:
  - |
    {# A list of the order's items. #}
    {% for item in order.items -%}
    {{ loop.index }}/{{ loop.length }}. {{ item.name | title }} x{{ item.count }}{{ "," if not loop.last }}
    {% else %}Nothing.
    {% endfor -%}
    {% if order.items.length > 1 %}many{% elseif order.items.length === 1 %}one{% else %}none{% endif %}
    {% raw %}{{ kept }}{% endraw %} {{ note | default("No note.") }} [{{ absent }}{{ absent.deeper }}]
  - "{{ order | dump }} {{ order.items | join('+', 'name') }} {{ sizes }} {{ order }} {{ paid }} {{ price }}\n"
  - "{{ (raw | load).tags[1] | upper }} {{ note | truncate(9) }} {{ note | replace('o', '0') | length }}\n"
  - "{% for key, value in order.address %}{{ key }}={{ value }};{% endfor %}{% if order.items %} listed{% endif %}\n"
  - "{% set total = price * 2 %}{{ 'Total ' + total }} {{ (price / 3) | round(2) }} {{ note.toUpperCase() if note }}\n"
  - "{{ note | urlencode if note }} {{ '<a & b>' | escape }} {{ 'one\\ntwo' | indent(2) }} {{ sizes | sum }} {{ paid ~ '!' }}\n"
providers: [openai:gpt-4.1-mini]
tests:
  - vars:
      order: {items: [{name: green TEA, count: 2}, {name: "o'clock jam", count: 1}], address: {city: Ghent, zip: 9000}}
      sizes: [1, 2.50]
      paid: true
      price: 10.0
      note: Leave it on the porch
      raw: '{"tags": ["a", "b"]}'
    assert: [{type: icontains, value: green tea}]
  - vars: {order: {items: []}, sizes: [0], paid: false, price: 0.5, raw: '{"tags": ["c", "d"]}'}
    assert: [{type: contains, value: none}]

"""An application that is set up as docs/guides/switch-model.md says.

python instrumented.py INSTRUMENTATION CHAT_URL RESPONSES_URL

It has a process of its own, since an instrumentation does not take all its patches back.
"""

import importlib
import sys
from contextlib import suppress

WEATHER = {
    "type": "function",
    "function": {"name": "weather", "description": "Today's.", "parameters": {"type": "object"}},
}
CALLED = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": '{"city":"Oslo"}'}}
IMAGE = {"type": "image_url", "image_url": {"url": "https://example.com/sky.png"}}
MESSAGES = [
    {"role": "system", "content": "Be brief. Write {{name}} as it is."},
    {"role": "user", "content": [{"type": "text", "text": "Is it like this in Oslo?"}, IMAGE]},
    {"role": "assistant", "content": None, "tool_calls": [CALLED]},
    {"role": "tool", "tool_call_id": "c1", "content": '{"°C": 3}'},
    {"role": "user", "content": "And in Zürich?"},
]


def main(instrumentation, chat_url, responses_url):
    import openai
    from opentelemetry import trace
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)
    importlib.import_module(instrumentation).OpenAIInstrumentor().instrument()

    client, model = openai.OpenAI(base_url=chat_url, api_key="k"), "gpt-4o-mini"
    create = client.chat.completions.create
    with trace.get_tracer("shop").start_as_current_span("GET /forecast"):
        streamed = {"stream": True, "stream_options": {"include_usage": True}}
        list(create(model=model, messages=MESSAGES, tools=[WEATHER], temperature=0.5, **streamed))
        create(
            model=model,
            messages=[{"role": "user", "content": "In JSON."}],
            response_format={"type": "json_object"},
        )
        client.with_options(base_url=responses_url).responses.create(
            model=model,
            instructions="Be kind.",
            input="And Bern?",
            tools=[{"type": "function", **WEATHER["function"]}],
        )
        with create(
            model=model, messages=[{"role": "user", "content": "Never mind."}], stream=True
        ) as stream:
            next(chunk for chunk in stream if chunk.choices[0].delta.content)
        with suppress(openai.NotFoundError):
            create(model=model, messages=[{"role": "user", "content": "Fail."}])
        client.embeddings.create(model="text-embedding-3-small", input=["no chat"], encoding_format="float")


if __name__ == "__main__":
    main(*sys.argv[1:])

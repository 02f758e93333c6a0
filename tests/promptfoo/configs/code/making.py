def prompt(context):
    return [
        {"role": "system", "content": "From Python."},
        {"role": "user", "content": context["vars"]["word"]},
    ]


def generate_tests(config):
    return [
        {"vars": {"word": word}, "assert": [{"type": "contains", "value": "e"}]} for word in config["words"]
    ]


def get_var(name, prompt, others):
    return {"output": f" {name} of {others['word']} "}

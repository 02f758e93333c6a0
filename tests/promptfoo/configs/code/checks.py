def get_assert(output, context):
    return {"pass": context["vars"]["wanted"] in output, "score": 1, "reason": "It was looked for."}

def call_api(prompt, options, context):
    if context["vars"]["word"] == "boom":
        return {"error": "It broke."}
    return {"output": f"{options['config']['mark']} {prompt}", "tokenUsage": {"prompt": 2, "completion": 3}}


async def backwards(prompt, options, context):
    return {"output": prompt[::-1]}

import asyncio
import json
import sys

import pytest

from app.core.limits import Limits
from app.providers.wire.bounds import worst_usage
from app.providers.wire.client import Client
from app.providers.wire.messages import CallError, EmbeddingRequest, FinishReason
from app.providers.wire.registry import provider_kinds
from tests.support.fake_provider_caller import chat

LOCAL = provider_kinds()["local"]
WORDS = ["<end>", "<unknown>", *"abcdefghijklmn"]
TEMPLATE = "{% for message in messages %}{{ message.content }} <end> {% endfor %}"


@pytest.fixture
def folder(tmp_path):
    """A one-layer Llama with random weights, which never ends an answer by itself."""
    import numpy as np
    from tokenizers import Tokenizer, models, pre_tokenizers

    folder = tmp_path / "tiny"
    folder.mkdir()
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "<unknown>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.add_special_tokens(["<end>"])
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {"model_type": "llama", "num_attention_heads": 2, "num_hidden_layers": 1, "vocab_size": 16}
    config |= {"rms_norm_eps": 1e-5, "max_position_embeddings": 100_000, "eos_token_id": 0}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": TEMPLATE}))
    layer = [f"self_attn.{one}_proj" for one in "qkvo"] + [
        f"mlp.{one}_proj" for one in ("gate", "up", "down")
    ]
    layer += ["input_layernorm", "post_attention_layernorm"]
    header, data, chance = {}, b"", np.random.default_rng(0)
    for name in ["model.embed_tokens", "model.norm", "lm_head", *(f"model.layers.0.{one}" for one in layer)]:
        weight = chance.normal(size=(16,) if name.endswith("norm") else (16, 16)).astype("<f4")
        if name == "lm_head":
            weight[0], weight[1] = 0, -weight[2]
        offsets = [len(data), len(data) + weight.nbytes]
        header[f"{name}.weight"] = {"dtype": "F32", "shape": weight.shape, "data_offsets": offsets}
        data += weight.tobytes()
    head = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(head).to_bytes(8, "little") + head + data)
    return folder


async def ask(caller, model, prompt="a b", tools=None, **params):
    return await caller.call(kind="local", request=chat(prompt, str(model), params=params, tools=tools))


async def test_a_folder_is_converted_once_however_many_ask(caller, folder, tmp_path):
    route, other, steps = caller.route("local"), Client(tmp_path, Limits()), []
    await asyncio.gather(*(client.prepare(route, str(folder)) for client in (caller.client, other) * 2))
    await other.close()
    later = Client(tmp_path, Limits())
    await later.prepare(route, str(folder), steps.append)
    await later.close()
    assert (len(list(tmp_path.glob("models/*/*/model.bin"))), steps) == (1, [])


async def test_length_stop_and_seed_are_obeyed(caller, folder):
    whole = await ask(caller, folder, max_tokens=6)
    assert (whole.usage.input_tokens, whole.usage.output_tokens, whole.reason) == (3, 6, FinishReason.LENGTH)
    stop = " ".join(whole.text.split()[3:5])
    stopped = await ask(caller, folder, max_tokens=6, stop=stop)
    assert (stopped.text, stopped.reason) == (whole.text.partition(stop)[0], FinishReason.STOP)
    sampled = [
        (await ask(caller, folder, max_tokens=20, temperature=2, seed=seed)).text for seed in (1, 1, 2)
    ]
    assert sampled[0] == sampled[1] != sampled[2]


async def test_a_cancelled_answer_frees_the_model(caller, folder):
    endless = chat("a", str(folder), params={"max_tokens": 99_000})
    stream = caller.client.stream(caller.route("local"), endless, "req-1")
    await anext(stream)
    await stream.aclose()
    async with asyncio.timeout(20):
        assert (await ask(caller, folder, max_tokens=1)).reason is FinishReason.LENGTH


async def test_a_special_token_in_a_row_stays_text(caller, folder):
    assert (await ask(caller, folder, "<end>", max_tokens=1)).usage.input_tokens == 3


async def test_what_a_local_model_cannot_do_is_named(caller, folder):
    image = [{"type": "image_url", "image_url": {"url": "https://images.example/a.png"}}]
    assert "images" in (await ask(caller, folder, image)).error.message
    assert "tools" in (await ask(caller, folder, tools=[{"type": "function"}])).error.message
    assert "context" in (await ask(caller, folder, "a " * 100_000)).error.message
    assert (await ask(caller, folder / "missing")).error.code == "MODEL_NOT_FOUND"


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("config.json", '{"model_type": "gpt2"}', "architecture `gpt2`"),
        ("config.json", '{"model_type": "llama", "rope_scaling": {"factor": 8}}', "`rope_scaling`"),
        ("tokenizer_config.json", "{}", "no chat template"),
        ("tokenizer_config.json", '{"chat_template": "{{ messages.__class__.__mro__ }}"}', "unsafe"),
        ("model.safetensors", "\0" * 9, "failed"),
    ],
)
async def test_a_model_that_cannot_be_used_says_why(caller, folder, file, content, words):
    (folder / file).write_text(content)
    assert words in (await ask(caller, folder)).error.message


async def test_a_missing_extra_is_named(caller, folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    monkeypatch.delitem(sys.modules, "app.providers.kinds.local.conversion", raising=False)
    with pytest.raises(CallError, match=r"proofboard\[local\]"):
        await caller.client.prepare(caller.route("local"), str(folder))


@pytest.mark.real_model
async def test_the_default_models_answer_and_embed(caller):
    # With the bare question, an answer and an apology are so close that the processor's rounding decides.
    question = "What is the capital of France? Answer in one sentence."
    request = chat(question, LOCAL.default_model, params={"max_tokens": 16})
    answer = await caller.call(kind="local", request=request)
    assert "Paris" in answer.text
    assert answer.reason is FinishReason.STOP
    assert 20 < answer.usage.input_tokens <= worst_usage(request).input_tokens
    texts = EmbeddingRequest("", ["a cat", "a kitten", "tax law"])
    cat, *others = (await caller.call(kind="local", request=texts)).events[0].vectors
    kitten, law = (sum(a * b for a, b in zip(cat, other, strict=True)) for other in others)
    assert kitten > 0.6 > 0.3 > law

"""Turns a Llama-architecture model in safetensors into CTranslate2's int8 format, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from filelock import FileLock
from numpy.typing import NDArray
from tokenizers import Tokenizer

from app.core.jsontext import Json
from app.providers.kinds.local.files import SERVE_IT_INSTEAD, ModelFiles, read_json
from app.providers.wire.failures import unsupported

CHAT_FILE = "chat.json"
TOKENIZER_FILE = "tokenizer.json"

_STORED_TYPES = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}
_UNSUPPORTED_SETTINGS = ("rope_scaling", "quantization_config", "attention_bias", "mlp_bias")


class _Weights:
    """Reads one tensor at a time, so that the whole model is never in memory as floats."""

    def __init__(self, files: ModelFiles) -> None:
        paths = [files.require("model.safetensors", "model.safetensors.index.json")]
        if paths[0].name.endswith(".json"):
            shards = set(read_json(paths[0])["weight_map"].values())
            paths = [files.require(Path(shard).name) for shard in sorted(shards)]
        self.places: dict[str, tuple[Path, int, Json]] = {}
        for path in paths:
            with path.open("rb") as file:
                header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
                self.places.update({name: (path, file.tell(), entry) for name, entry in header.items()})

    def read(self, name: str) -> NDArray[np.float32]:
        path, data_start, entry = self.places[f"{name}.weight"]
        offset = data_start + entry["data_offsets"][0]
        stored = np.memmap(path, _STORED_TYPES[entry["dtype"]], "r", offset, tuple(entry["shape"]))
        if entry["dtype"] == "BF16":
            return (np.array(stored, np.uint32) << 16).view(np.float32)
        return np.array(stored, np.float32)

    def quantize_into(self, spec: Any, *names: str) -> None:
        weight = np.concatenate([self.read(name) for name in names])
        largest = np.abs(weight).max(axis=1)
        spec.weight_scale = 127 / np.where(largest > 1e-30, largest, np.float32(127))
        spec.weight = np.rint(weight * spec.weight_scale[:, None]).astype(np.int8)


def convert(files: ModelFiles, config: Json, target: Path) -> None:
    """Make the folder `target`, whole or not at all. Of several processes one works and the rest wait."""
    _check_supported(files.name, config)
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if target.is_dir():
            return
        chat = _chat_settings(files, config)
        tokenizer_path = files.require(TOKENIZER_FILE)
        spec = _spec(config, _Weights(files), Tokenizer.from_file(str(tokenizer_path)), chat["end_ids"][0])
        draft = target.with_suffix(".draft")
        draft.mkdir(exist_ok=True)
        try:
            spec.save(str(draft))
            shutil.copyfile(tokenizer_path, draft / TOKENIZER_FILE)
            (draft / CHAT_FILE).write_text(json.dumps(chat), encoding="utf-8")
            draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _check_supported(name: str, config: Json) -> None:
    needs = [setting for setting in _UNSUPPORTED_SETTINGS if config.get(setting)]
    if (config.get("rope_parameters") or {}).get("rope_type", "default") != "default":
        needs.append("rope_parameters")
    if config.get("hidden_act", "silu") != "silu":
        needs.append("hidden_act")
    if needs:
        raise unsupported(
            f"`{name}` sets `{needs[0]}`, which the `local` kind does not support. {SERVE_IT_INSTEAD}"
        )


def _chat_settings(files: ModelFiles, config: Json) -> Json:
    settings = read_json(files.require("tokenizer_config.json"))
    template = settings.get("chat_template")
    if isinstance(template, list):
        template = {one["name"]: one["template"] for one in template}.get("default")
    if not template and (path := files.find("chat_template.jinja")):
        template = path.read_text(encoding="utf-8")
    if not template:
        raise unsupported(f"`{files.name}` has no chat template. Use an instruction-tuned model.")
    marks = {name: settings.get(name) or "" for name in ("bos_token", "eos_token")}
    end = read_json(files.find("generation_config.json")).get("eos_token_id", config.get("eos_token_id"))
    return {
        "template": template,
        "marks": {name: mark["content"] if isinstance(mark, dict) else mark for name, mark in marks.items()},
        "end_ids": end if isinstance(end, list) else [end],
        "context_tokens": config["max_position_embeddings"],
    }


def _spec(config: Json, weights: _Weights, tokenizer: Tokenizer, end_id: int) -> Any:
    heads = config["num_attention_heads"]
    shared_heads = config.get("num_key_value_heads") or heads
    spec = specs.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        heads,
        activation=specs.Activation.SWISH,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=(config.get("rope_parameters") or config).get("rope_theta", 10_000),
        num_heads_kv=None if shared_heads == heads else shared_heads,
        head_dim=config.get("head_dim"),
    )
    decoder = spec.decoder
    decoder.scale_embeddings = False
    decoder.layer_norm.gamma = weights.read("model.norm")
    weights.quantize_into(decoder.embeddings, "model.embed_tokens")
    untied = "lm_head.weight" in weights.places
    weights.quantize_into(decoder.projection, "lm_head" if untied else "model.embed_tokens")
    for index, layer in enumerate(decoder.layer):
        prefix, attention = f"model.layers.{index}", layer.self_attention
        attention.layer_norm.gamma = weights.read(f"{prefix}.input_layernorm")
        weights.quantize_into(attention.linear[0], *(f"{prefix}.self_attn.{one}_proj" for one in "qkv"))
        weights.quantize_into(attention.linear[1], f"{prefix}.self_attn.o_proj")
        layer.ffn.layer_norm.gamma = weights.read(f"{prefix}.post_attention_layernorm")
        weights.quantize_into(layer.ffn.linear_0, f"{prefix}.mlp.gate_proj")
        weights.quantize_into(layer.ffn.linear_0_noact, f"{prefix}.mlp.up_proj")
        weights.quantize_into(layer.ffn.linear_1, f"{prefix}.mlp.down_proj")
    tokens = [tokenizer.id_to_token(index) or f"<unused_{index}>" for index in range(config["vocab_size"])]
    spec.register_vocabulary(tokens)
    spec.config.bos_token = spec.config.eos_token = spec.config.unk_token = tokens[end_id]
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.validate()
    spec.optimize()
    return spec

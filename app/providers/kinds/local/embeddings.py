"""Sentence embeddings with a BERT-like model in ONNX: the mean of its tokens' states."""

from collections.abc import Sequence

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from app.core import jsontext
from app.providers.kinds.local.files import ModelFiles

WINDOW_TOKENS = 256


class EmbeddingModel:
    def __init__(self, files: ModelFiles) -> None:
        network = files.require("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
        self._tokenizer = Tokenizer.from_file(str(files.require("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(network), options, providers=["CPUExecutionProvider"]
        )
        self._input_names = [one.name for one in self._session.get_inputs()]

    def embed(self, texts: Sequence[str]) -> tuple[list[list[float]], int]:
        """Unit vectors, and the number of tokens read. A long text is read whole, a window at a time."""
        vectors, tokens = [], 0
        for text in texts:
            encoding = self._tokenizer.encode(jsontext.storable(text))
            start, *body, end = encoding.ids
            states = []
            for offset in range(0, len(body) or 1, WINDOW_TOKENS):
                ids = np.array([[start, *body[offset : offset + WINDOW_TOKENS], end]], np.int64)
                inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
                outputs = self._session.run(None, {name: inputs[name] for name in self._input_names})
                states.append(outputs[0][0].sum(axis=0))
            total = np.sum(states, axis=0)
            vectors.append((total / np.linalg.norm(total)).tolist())
            tokens += len(encoding.ids)
        return vectors, tokens

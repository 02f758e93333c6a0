"""How each vendor spells a request and a streamed answer, for the fake provider."""

import json
import struct
import zlib
from dataclasses import dataclass
from itertools import count, groupby


@dataclass
class Script:
    """An answer as it will be sent. `pieces` are (channel, text); `tool_calls` are (name, JSON text)."""

    model: str
    pieces: list
    tool_calls: list
    finish_reason: str
    usage: dict | None


def sse(data, name=None):
    return (f"event: {name}\n" if name else "").encode() + f"data: {json.dumps(data)}\n\n".encode()


def text_of(content):
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content)
    return content or ""


def halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


class OpenAIFormat:
    def turns(self, body):
        return [(message["role"], text_of(message.get("content"))) for message in body["messages"]]

    def max_tokens(self, body):
        return body.get("max_completion_tokens") or body.get("max_tokens")

    def frames(self, script, body):
        """The bytes before the text, those of each piece of it, and those after."""
        envelope = {"id": "chat-1", "object": "chat.completion.chunk", "created": 1, "model": script.model}
        if tier := (script.usage or {}).get("tier"):
            envelope["service_tier"] = tier

        def chunk(delta, reason=None):
            return sse({**envelope, "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]})

        names = {"text": "content", "reasoning": "reasoning_content"}
        tail = b""
        for index, (name, arguments) in enumerate(script.tool_calls):
            first, second = halves(arguments)
            start = {
                "id": f"call_{index}",
                "type": "function",
                "function": {"name": name, "arguments": first},
            }
            tail += chunk({"tool_calls": [{"index": index, **start}]})
            tail += chunk({"tool_calls": [{"index": index, "function": {"arguments": second}}]})
        tail += chunk({}, script.finish_reason)
        if (usage := script.usage) and body.get("stream_options", {}).get("include_usage"):
            counts = {
                "prompt_tokens": usage["input"],
                "completion_tokens": usage["output"],
                "total_tokens": usage["input"] + usage["output"],
                "prompt_tokens_details": {
                    "cached_tokens": usage["cached"],
                    "cache_write_tokens": usage["cache_write"],
                },
                "completion_tokens_details": {"reasoning_tokens": usage["reasoning"]},
            }
            if "cost" in usage:
                counts["cost"] = usage["cost"]
            tail += sse({**envelope, "choices": [], "usage": counts})
        pieces = [chunk({names[channel]: text}) for channel, text in script.pieces]
        return chunk({"role": "assistant", "content": ""}), pieces, tail + b"data: [DONE]\n\n"


class ResponsesFormat:
    def turns(self, body):
        if isinstance(body["input"], str):
            return [("user", body["input"])]
        said = (item for item in body["input"] if "role" in item or "output" in item)
        return [(item.get("role", "tool"), text_of(item.get("content", item.get("output")))) for item in said]

    def max_tokens(self, body):
        return body.get("max_output_tokens")

    def frames(self, script, body):
        numbers, items = count(), []

        def event(name, **fields):
            return sse({"type": f"response.{name}", "sequence_number": next(numbers), **fields})

        def place():
            return {"item_id": items[-1]["id"], "output_index": len(items) - 1}

        def end_item():
            return event("output_item.done", output_index=len(items) - 1, item=items[-1]) if items else b""

        def next_item(kind, **fields):
            ended = end_item()
            items.append({"type": kind, "id": f"{kind}_{len(items)}", **fields})
            return ended + event("output_item.added", output_index=len(items) - 1, item=items[-1])

        response = {"id": "resp_1", "object": "response", "created_at": 1, "model": script.model, "tools": []}
        response |= {"parallel_tool_calls": True, "tool_choice": "auto"}
        head, pieces = event("created", response={**response, "status": "in_progress", "output": []}), []
        for channel, texts in groupby(script.pieces, lambda piece: piece[0]):
            if channel == "text":
                start = next_item("message", role="assistant", status="completed", content=[])
                part, at = {"type": "output_text", "text": "", "annotations": []}, {"content_index": 0}
                start += event("content_part.added", **place(), **at, part=part)
                items[-1]["content"], name, at = [part], "output_text.delta", at | {"logprobs": []}
            else:
                # As at OpenAI, only the finished item has the encrypted reasoning.
                start = next_item("reasoning", summary=[])
                part, at = {"type": "summary_text", "text": ""}, {"summary_index": 0}
                start += event("reasoning_summary_part.added", **place(), **at, part=part)
                items[-1] |= {"summary": [part], "encrypted_content": "sealed"}
                name = "reasoning_summary_text.delta"
            for _, text in texts:
                part["text"] += text
                pieces.append(start + event(name, **place(), **at, delta=text))
                start = b""
        tail = b""
        for index, (name, arguments) in enumerate(script.tool_calls):
            tail += next_item("function_call", call_id=f"call_{index}", name=name, arguments="")
            for half in halves(arguments):
                tail += event("function_call_arguments.delta", **place(), delta=half)
            items[-1]["arguments"] = arguments
        if usage := script.usage:
            response["service_tier"] = usage.get("tier", "default")
            response["usage"] = {
                "input_tokens": usage["input"],
                "output_tokens": usage["output"],
                "total_tokens": usage["input"] + usage["output"],
                "input_tokens_details": {
                    "cached_tokens": usage["cached"],
                    "cache_write_tokens": usage["cache_write"],
                },
                "output_tokens_details": {"reasoning_tokens": usage["reasoning"]},
            } | ({"cost": usage["cost"]} if "cost" in usage else {})
        status, reason = "completed", script.finish_reason
        if reason == "error":
            status, response["error"] = "failed", {"code": "server_error", "message": "It broke."}
        elif reason not in ("stop", "tool_calls"):
            status = "incomplete"
            response["incomplete_details"] = {"reason": "max_output_tokens" if reason == "length" else reason}
        tail += end_item()
        return head, pieces, tail + event(status, response={**response, "status": status, "output": items})


class AnthropicFormat:
    def turns(self, body):
        system = [("system", text_of(body["system"]))] if "system" in body else []
        return system + [(message["role"], text_of(message["content"])) for message in body["messages"]]

    def max_tokens(self, body):
        return body["max_tokens"]

    def frames(self, script, body):
        def event(name, **fields):
            return sse({"type": name, **fields}, name)

        usage = script.usage or dict.fromkeys(("input", "output", "cached", "cache_write", "reasoning"), 0)
        counts = {
            "input_tokens": usage["input"] - usage["cached"] - usage["cache_write"],
            "cache_read_input_tokens": usage["cached"],
            "cache_creation_input_tokens": usage["cache_write"],
            "output_tokens": min(1, usage["output"]),
            "inference_geo": usage.get("tier"),
        }
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": script.model}
        head = event("message_start", message={**message, "content": [], "usage": counts}) + event("ping")
        index, current, pieces = -1, None, []

        def next_block(block):
            nonlocal index
            index += 1
            stop = event("content_block_stop", index=index - 1) if index else b""
            return stop + (event("content_block_start", index=index, content_block=block) if block else b"")

        for channel, text in script.pieces:
            kind = "text" if channel == "text" else "thinking"
            start = next_block({"type": kind, kind: ""}) if kind != current else b""
            current = kind
            pieces.append(
                start + event("content_block_delta", index=index, delta={"type": f"{kind}_delta", kind: text})
            )
        tail = b""
        for name, arguments in script.tool_calls:
            tail += next_block({"type": "tool_use", "id": f"toolu_{index}", "name": name, "input": {}})
            for half in halves(arguments):
                delta = {"type": "input_json_delta", "partial_json": half}
                tail += event("content_block_delta", index=index, delta=delta)
        reasons = {
            "stop": "end_turn",
            "length": "max_tokens",
            "tool_calls": "tool_use",
            "content_filter": "refusal",
        }
        tail += next_block(None) + event(
            "message_delta",
            delta={"stop_reason": reasons.get(script.finish_reason, script.finish_reason)},
            usage={
                "output_tokens": usage["output"],
                "output_tokens_details": {"thinking_tokens": usage["reasoning"]},
            },
        )
        return head, pieces, tail + event("message_stop")


class GeminiFormat:
    def turns(self, body):
        system = (
            [("system", text_of(body["systemInstruction"]["parts"]))] if "systemInstruction" in body else []
        )
        return system + [(content.get("role"), text_of(content["parts"])) for content in body["contents"]]

    def max_tokens(self, body):
        return body.get("generationConfig", {}).get("maxOutputTokens")

    def frames(self, script, body):
        def chunk(parts, candidate=(), **fields):
            content = {"content": {"role": "model", "parts": parts}, **dict(candidate)}
            data = {"candidates": [content], "modelVersion": script.model, **fields}
            return sse(data).replace(b"\n", b"\r\n")

        pieces = [
            chunk([{"text": text} if channel == "text" else {"text": text, "thought": True}])
            for channel, text in script.pieces
        ]
        calls = [
            {"functionCall": {"name": name, "args": json.loads(text)}} for name, text in script.tool_calls
        ]
        reasons = {"stop": "STOP", "length": "MAX_TOKENS", "tool_calls": "STOP", "content_filter": "SAFETY"}
        fields = {}
        if usage := script.usage:
            fields["usageMetadata"] = {
                "promptTokenCount": usage["input"],
                "cachedContentTokenCount": usage["cached"],
                "candidatesTokenCount": usage["output"] - usage["reasoning"],
                "thoughtsTokenCount": usage["reasoning"],
                "totalTokenCount": usage["input"] + usage["output"],
                "serviceTier": usage.get("tier"),
            }
        reason = reasons.get(script.finish_reason, script.finish_reason)
        return b"", pieces, chunk(calls, {"finishReason": reason}, **fields)


def aws_frame(name, payload, kind="event", more_headers=b""):
    headers = more_headers
    for header, value in {f":{kind}-type": name, ":message-type": kind}.items():
        headers += (
            struct.pack(f">B{len(header)}sBH", len(header), header.encode(), 7, len(value)) + value.encode()
        )
    content = json.dumps(payload, ensure_ascii=False).encode()
    frame = struct.pack(">II", len(headers) + len(content) + 16, len(headers))
    frame += zlib.crc32(frame).to_bytes(4) + headers + content
    return frame + zlib.crc32(frame).to_bytes(4)


class BedrockFormat:
    def turns(self, body):
        system = [("system", text_of(body["system"]))] if "system" in body else []
        return system + [(message["role"], text_of(message["content"])) for message in body["messages"]]

    def max_tokens(self, body):
        return body["inferenceConfig"]["maxTokens"]

    def frames(self, script, body):
        def delta(index, **content):
            # The service pads its events with `p`.
            return aws_frame("contentBlockDelta", {"contentBlockIndex": index, "delta": content, "p": "abc"})

        chunks = [
            delta(1, text=text) if channel == "text" else delta(0, reasoningContent={"text": text})
            for channel, text in script.pieces
        ]
        thought = any(channel == "reasoning" for channel, _ in script.pieces)
        tail = [delta(0, reasoningContent={"signature": "signed"})] if thought else []
        for index, (name, arguments) in enumerate(script.tool_calls, 2):
            start = {"toolUse": {"toolUseId": f"tooluse_{index}", "name": name}}
            tail.append(aws_frame("contentBlockStart", {"contentBlockIndex": index, "start": start}))
            tail += (delta(index, toolUse={"input": half}) for half in halves(arguments))
            tail.append(aws_frame("contentBlockStop", {"contentBlockIndex": index}))
        reasons = {"stop": "end_turn", "length": "max_tokens", "tool_calls": "tool_use"}
        reason = reasons.get(script.finish_reason, script.finish_reason)
        tail.append(aws_frame("messageStop", {"stopReason": reason}))
        if usage := script.usage:
            counts = {
                "inputTokens": usage["input"] - usage["cached"] - usage["cache_write"],
                "outputTokens": usage["output"],
                "totalTokens": usage["input"] + usage["output"],
                "cacheReadInputTokens": usage["cached"],
                "cacheWriteInputTokens": usage["cache_write"],
            }
            tail.append(aws_frame("metadata", {"usage": counts, "metrics": {"latencyMs": 1}}))
        return aws_frame("messageStart", {"role": "assistant"}), chunks, b"".join(tail)


FORMATS = {
    "bedrock": BedrockFormat(),
    "openai": OpenAIFormat(),
    "responses": ResponsesFormat(),
    "anthropic": AnthropicFormat(),
    "gemini": GeminiFormat(),
}

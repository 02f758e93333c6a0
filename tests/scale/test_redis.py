"""The Redis bus and broker by themselves."""

import asyncio
import signal
from contextlib import AsyncExitStack

import pytest

from tests.support.api import eventually


@pytest.fixture
async def open_bus(redis):
    from app.core.bus.redis_bus import RedisBus

    async with AsyncExitStack() as stack:

        async def open_bus(url=redis.url):
            await stack.enter_async_context((bus := RedisBus(url)).open())
            return bus

        yield open_bus


async def settled(listener, speaker):
    """Once `speaker` has heard all that `listener` has done so far."""
    heard = []
    with speaker.listening("sync", heard.append):
        await eventually(lambda: listener.publish("sync", {}) or heard)


async def test_each_listener_hears_each_message_once_and_in_order(open_bus, redis):
    speaker, listener, stranger = await open_bus(), await open_bus(), await open_bus(redis.url[:-1] + "1")
    near, far, elsewhere = [], [], []
    messages = [{"n": number, "text": "é\x00\ud800"} for number in range(500)]
    with (
        speaker.listening("run", near.append),
        listener.listening("run", far.append),
        stranger.listening("run", elsewhere.append),
    ):
        await settled(listener, speaker)
        for message in messages:
            speaker.publish("run", message)
        assert near == messages
        await eventually(lambda: len(far) == len(messages))
        await settled(listener, speaker)
    assert (near, far, elsewhere) == (messages, messages, [])


async def test_a_topic_is_spared_only_while_nobody_listens(open_bus):
    speaker, listener = await open_bus(), await open_bus()
    assert speaker.may_be_heard("run")
    speaker.publish("run", {})
    await eventually(lambda: not speaker.may_be_heard("run"))
    with listener.listening("run", lambda _: None):
        await settled(listener, speaker)
        assert speaker.may_be_heard("run")
    await eventually(lambda: speaker.publish("run", {}) or not speaker.may_be_heard("run"))


async def test_listeners_hear_again_after_a_restart(open_bus, redis):
    speaker, listener, heard = await open_bus(), await open_bus(), []
    with listener.listening("run", heard.append):
        with redis.down():
            await eventually(lambda: not speaker.connected)
            speaker.publish("run", {"lost": True})
        await eventually(lambda: speaker.publish("run", {}) or heard)
    assert {"lost": True} not in heard


async def test_what_a_frozen_redis_cannot_take_is_dropped(open_bus, redis):
    speaker, listener, heard = await open_bus(), await open_bus(), []
    with listener.listening("run", lambda message: heard.append(len(message))):
        await settled(listener, speaker)
        redis.popen.send_signal(signal.SIGSTOP)
        try:
            for _ in range(60):
                speaker.publish("run", {"text": "x" * 2**20})
                await asyncio.sleep(0)
        finally:
            redis.popen.send_signal(signal.SIGCONT)
        await eventually(lambda: speaker.publish("run", {}) or 0 in heard)
    assert sum(heard) < 30


async def test_a_wrong_password_is_reported_but_not_shown(open_bus, redis, caplog):
    bus = await open_bus(redis.url.replace("@", "-mistyped@"))
    assert not bus.connected
    assert "refuses the password" in caplog.text and "mistyped" not in caplog.text

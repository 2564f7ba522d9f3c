"""The client of any OpenAI-compatible server."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from hashlib import sha256
from typing import Any

import openai
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from bokdeok.core.settings import Settings
from bokdeok.core.telemetry import span
from bokdeok.core.trace import ModelCall
from bokdeok.llm.breaker import Breaker
from bokdeok.llm.calls import Calls, ModelError, UnreachableError
from bokdeok.llm.profile import Profile
from bokdeok.llm.prompting import Prompt
from bokdeok.llm.replies import json_in, pieces_of
from bokdeok.llm.tokens import count_tokens

OnText = Callable[[str], None]

_PAUSE_SECONDS = 0.2
_log = logging.getLogger(__name__)


class _RetryableError(UnreachableError):
    def __init__(self, reason: str, wait: float) -> None:
        super().__init__(reason)
        self.wait = wait


class Model:
    def __init__(self, settings: Settings) -> None:
        assert settings.llm_base_url
        assert settings.llm_model
        self.name = settings.llm_model
        self.identity = sha256(f"{settings.llm_base_url} {self.name}".encode()).hexdigest()[:16]
        self.context_tokens = settings.llm_context_tokens
        self._seconds = settings.llm_timeout_seconds
        self._profile_path = settings.caches / f"model-{self.identity}.json"
        self._profile = Profile.load(self._profile_path)
        self._breaker = Breaker()
        key = settings.llm_api_key
        self._client = openai.AsyncOpenAI(
            base_url=settings.llm_base_url,
            # Given none, the library would send OPENAI_API_KEY to whichever server this is.
            api_key=key.get_secret_value() if key else "none",
            max_retries=0,
            timeout=None,
        )
        self._create = self._client.chat.completions.with_streaming_response.create

    async def structured(
        self, prompt: Prompt, schema: dict[str, Any], calls: Calls, most_tokens: int
    ) -> dict[str, Any]:
        """A JSON object, which the caller must validate: servers may ignore the schema."""
        pieces: list[str] = []
        await self._complete(prompt, schema, calls, most_tokens, pieces.append)
        try:
            return json_in("".join(pieces))
        except ModelError as error:
            calls.made[-1].outcome = str(error)
            raise

    async def write(self, prompt: Prompt, calls: Calls, most_tokens: int, on_text: OnText) -> None:
        """Streams to `on_text`, which may raise ModelError to stop it."""
        await self._complete(prompt, None, calls, most_tokens, on_text)

    async def close(self) -> None:
        await self._client.close()

    async def _complete(
        self,
        prompt: Prompt,
        schema: dict[str, Any] | None,
        calls: Calls,
        most_tokens: int,
        on_text: OnText,
    ) -> None:
        if prompt.tokens + most_tokens > self.context_tokens:
            raise ModelError("the prompt does not fit the model's context")
        if calls.left <= 0:
            raise UnreachableError("no request is left in the budget")
        deadline = time.monotonic() + self._seconds
        if not self._breaker.admits():
            raise UnreachableError("the server is left to rest after failing")
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(_RetryableError),
            wait=_asked_wait,
            stop=lambda state: calls.left <= 0 or time.monotonic() + _asked_wait(state) >= deadline,
            reraise=True,
        )
        try:
            async for attempt in retrying:
                with attempt:
                    options = self._profile.options(most_tokens, schema)
                    await self._request(prompt, options, calls, deadline, on_text)
        except UnreachableError as error:
            if isinstance(error, _RetryableError):
                self._breaker.rest(error.wait if error.wait > _PAUSE_SECONDS else 0)
            calls.left = 0
            raise

    async def _request(
        self,
        prompt: Prompt,
        options: dict[str, Any],
        calls: Calls,
        deadline: float,
        on_text: OnText,
    ) -> None:
        call, started = calls.begin(prompt.name, prompt.tokens), time.monotonic()
        with span("model", prompt.name, model=self.name) as measured:
            try:
                async with asyncio.timeout(deadline - started):
                    await self._exchange(prompt, options, call, on_text)
                self._breaker.succeeded()
            except Exception as error:
                failure = self._failure(error, options)
                call.outcome = str(failure)
                if isinstance(failure, UnreachableError):
                    _log.warning("model request %s failed: %s", prompt.name, failure)
                raise failure from None
            finally:
                call.milliseconds = round(1000 * (time.monotonic() - started), 1)
                measured.set(
                    prompt_tokens=call.prompt_tokens, completion_tokens=call.completion_tokens
                )

    async def _exchange(
        self, prompt: Prompt, options: dict[str, Any], call: ModelCall, on_text: OnText
    ) -> None:
        messages: Any = prompt.messages()
        async with self._create(model=self.name, messages=messages, **options) as response:
            async for piece in pieces_of(response.iter_lines(), call):
                if call.is_estimated:
                    call.completion_tokens += count_tokens(piece)
                on_text(piece)

    def _failure(self, error: Exception, sent: dict[str, Any]) -> ModelError:
        """The server's own words are never passed on: they may echo the prompt or the key."""
        if isinstance(error, ModelError):
            self._breaker.succeeded()
            return error
        status = error.status_code if isinstance(error, openai.APIStatusError) else None
        if status in (400, 422, 500) and (refused := self._profile.learn(str(error), sent)):
            self._profile.save(self._profile_path)
            return _RetryableError(f"the server refuses {refused}", 0)
        self._breaker.failed()
        if isinstance(error, TimeoutError):
            return UnreachableError(f"no reply within {self._seconds:g} s")
        if isinstance(error, openai.APIStatusError):
            if error.status_code in (408, 429) or error.status_code >= 500:
                return _RetryableError(f"HTTP {status}", _retry_after(error.response.headers))
            return UnreachableError(f"HTTP {status}")
        if isinstance(error, openai.APIConnectionError):
            return _RetryableError("could not connect", _PAUSE_SECONDS)
        return UnreachableError(f"the reply broke off ({type(error).__name__})")


def _asked_wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, _RetryableError)
    return error.wait


def _retry_after(headers: Any) -> float:
    given = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(_PAUSE_SECONDS, float(given))
    with suppress(ValueError):
        return max(_PAUSE_SECONDS, parsedate_to_datetime(given).timestamp() - time.time())
    return _PAUSE_SECONDS

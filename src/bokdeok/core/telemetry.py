"""Spans and metrics, which cost next to nothing and go nowhere until an exporter is started."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

Attribute = str | int | float | bool | None

# Names the request or socket frame being served, in log lines and spans.
request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class Span:
    """Attributes are exported, so they never hold what a user wrote."""

    def __init__(self, name: str, attributes: dict[str, Attribute]) -> None:
        self.name = name
        self.attributes = attributes

    def set(self, **attributes: Attribute) -> None:
        """Add what is known only afterwards. An `outcome` also labels the metric."""
        self.attributes.update(attributes)


class _Exporter:
    def __init__(self, endpoint: str) -> None:
        from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.metrics import MeterProvider
        from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor

        resource = Resource.create({"service.name": "bokdeok"})
        # Not made global, so that no library's own spans carry users' text out through them.
        self._traces = TracerProvider(resource=resource)
        self._traces.add_span_processor(
            BatchSpanProcessor(OTLPSpanExporter(f"{endpoint}/v1/traces", timeout=3))
        )
        reader = PeriodicExportingMetricReader(
            OTLPMetricExporter(f"{endpoint}/v1/metrics", timeout=3)
        )
        self._metrics = MeterProvider([reader], resource)
        self._tracer = self._traces.get_tracer("bokdeok")
        self._durations = self._metrics.get_meter("bokdeok").create_histogram(
            "bokdeok.duration", "ms", "How long each request, node, tool and model call took"
        )

    @contextmanager
    def record(self, kind: str, ours: Span) -> Iterator[Span]:
        from opentelemetry.trace import StatusCode

        started = time.perf_counter()
        # An exception's text may quote a user, so only its class is recorded.
        with self._tracer.start_as_current_span(
            kind, record_exception=False, set_status_on_exception=False
        ) as theirs:
            try:
                yield ours
            except BaseException as error:
                ours.set(outcome=type(error).__name__)
                theirs.set_status(StatusCode.ERROR)
                raise
            finally:
                outcome = ours.attributes.get("outcome") or "ok"
                labels: dict[str, Any] = {"kind": kind, "name": ours.name, "outcome": outcome}
                self._durations.record(1000 * (time.perf_counter() - started), labels)
                known = {"request_id": request_id.get(), **ours.attributes, **labels}
                theirs.update_name(f"{kind} {ours.name}")
                theirs.set_attributes(
                    {f"bokdeok.{k}": v for k, v in known.items() if v is not None}
                )

    def close(self) -> None:
        self._traces.shutdown()
        self._metrics.shutdown()


_exporter: _Exporter | None = None


def span(kind: str, name: str, /, **attributes: Attribute) -> AbstractContextManager[Span]:
    """Time a piece of work. `kind` and `name` label a metric, so both come from short lists."""
    ours = Span(name, attributes)
    return _exporter.record(kind, ours) if _exporter else nullcontext(ours)


@contextmanager
def exporting(endpoint: str | None) -> Iterator[None]:
    """Send spans and metrics to an OTLP/HTTP collector while this lasts; None sends nothing."""
    global _exporter
    if endpoint is None or _exporter is not None:
        yield
        return
    _exporter = exporter = _Exporter(endpoint.rstrip("/"))
    try:
        yield
    finally:
        _exporter = None
        exporter.close()

"""Deadlines as an iCalendar file."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import NAMESPACE_OID, uuid5

from bokdeok.core import clock
from bokdeok.core.drafts import Download
from bokdeok.core.exhibits import Deadline
from bokdeok.korean.spelling import spell_date


def calendar_download(conversation_id: str) -> Download:
    url = f"/api/v1/chat/sessions/{conversation_id}/calendar"
    return Download(id=conversation_id, format="ics", name="복덕 일정.ics", url=url)


def calendar_file(deadlines: Iterable[Deadline], case_id: str) -> bytes:
    """Events keep their ids, so importing the file again moves them and adds no twins."""
    from icalendar import Alarm, Calendar, Event

    calendar = Calendar()
    calendar.add("prodid", "-//bokdeok//KO")
    calendar.add("version", "2.0")
    for deadline in deadlines:
        day = deadline.safe_day or deadline.legal_day
        last = f"마지막 날은 {spell_date(deadline.legal_day)}입니다." if deadline.safe_day else None
        event = Event()
        event.add("uid", str(uuid5(NAMESPACE_OID, f"{case_id} {deadline.label}")))
        event.add("dtstamp", clock.now())
        event.add("dtstart", day)
        event.add("dtend", day + timedelta(days=1))
        event.add("summary", deadline.label)
        event.add(
            "description", "\n".join(filter(None, (last, deadline.if_missed, deadline.basis)))
        )
        if deadline.safe_day:
            alarm = Alarm()
            alarm.add("action", "DISPLAY")
            alarm.add("description", deadline.label)
            alarm.add("trigger", timedelta(days=-3, hours=9))
            event.add_component(alarm)
        calendar.add_component(event)
    return bytes(calendar.to_ical())

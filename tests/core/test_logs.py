import errno
import json
import logging

from bokdeok import Settings
from bokdeok.core.logs import logging_to_stderr

ours = logging.getLogger("bokdeok.test")


def test_keys_exception_text_and_other_libraries_words_stay_out(capsys):
    settings = Settings(
        _env_file=None, llm_api_key="sk-123456", database_url="postgresql://me:p@ssword@db/bokdeok"
    )
    with logging_to_stderr(settings):
        ours.info("called with %s and %s", "sk-123456", "p@ssword")
        ours.warning("gave up: %s", OSError(errno.ENOSPC, "홍길동.pdf"))
        logging.getLogger("pdfminer").warning("cannot read 홍길동")
        ours.debug("below the level")
    first, second, third = [json.loads(x)["message"] for x in capsys.readouterr().err.splitlines()]
    assert first == "called with *** and ***"
    assert second == f"gave up: OSError [{errno.ENOSPC}]"
    assert third.startswith("logged at test_logs.py:")


def test_the_text_form_keeps_an_event_on_one_line(capsys):
    with logging_to_stderr(Settings(_env_file=None, log_format="TEXT")):
        ours.info("two\nlines", extra={"fields": {"ms": 3}})
    assert capsys.readouterr().err.endswith(" info two lines ms=3\n")

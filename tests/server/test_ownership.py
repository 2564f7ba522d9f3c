"""Routes and tables are discovered, so one added later is held to the same rules."""

import io
import json
import re
import zipfile

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import InvalidStatus

from bokdeok.accounts.belongings import owned_by
from bokdeok.server.callers import require_admin
from bokdeok.storage.tables import metadata
from tests.serving import ACCOUNT, PASSWORD

PRIVATE = "은하수빌라"
CONTRACT = f"""주택 임대차계약서
소재지: 서울특별시 마포구 {PRIVATE} 201호
보증금: 금 200,000,000원
특약사항
1. 임차인은 계약갱신요구권을 행사하지 않는다.
"""
PUBLIC = {
    "GET /", "GET /app/", "GET /health", "GET /health/live", "GET /openapi.json",
    "HEAD /openapi.json", f"GET {ACCOUNT}", f"POST {ACCOUNT}/sign-in", f"POST {ACCOUNT}/sign-up",
}  # fmt: skip
SESSIONS = "/api/v1/chat/sessions"


def live_a_little(client):
    """Leave something in every table that holds users' rows."""
    http = client.http

    def upload():
        sent = {"file": (f"{PRIVATE}.txt", CONTRACT.encode())}
        return http.post("/api/v1/uploads", files=sent).raise_for_status().json()["id"]

    upload()
    with client.chat(client.new_session()) as chat:
        chat.ask(f"{PRIVATE}에 살아요. 마포구 전세 2억 복비 얼마예요?")
        chat.ask("이 계약서 검토해 주세요", files=[upload()])
    for approving in (True, False):
        draft = client.ask(
            f"서울 마포구 망원동 1-2 {PRIVATE} 201호, 보증금 2억, 2027년 3월 2일 입주로 전세 계약서 써 줘"
        ).json()
        if approving:
            approval = f"/api/v1/approvals/{draft['approval_id']}"
            http.post(approval, json={"action": "approve"}).raise_for_status()


def rows_of(site, owner):
    with site.assistant.database.read() as connection:
        return {
            table.name: connection.execute(table.select().where(own)).mappings().all()
            for table, own in owned_by(owner)
        }


def lasting(rows):
    return {table: held for table, held in rows.items() if table != "frames"}


def ids_in(rows):
    """One of each kind of id, and both of a kind where the rows differ, as the two uploads do."""
    names = ("id", "turn_id", "approval_id")
    return {str(row[n]) for held in rows.values() for row in held[:2] for n in names if n in row}


def routes_of(site):
    """Each method and route. A socket has no method, and the web app's files are no route."""
    for route in iter_route_contexts(site.server.app.routes):
        if route.endpoint:
            yield from ((method, route) for method in sorted(route.methods or ["SOCKET"]))


def needs_admin(route):
    def reaches(dependant):
        return dependant.call is require_admin or any(map(reaches, dependant.dependencies))

    return hasattr(route, "dependant") and reaches(route.dependant)


def example(schema, spec, an_id, name=""):
    """A small valid value, with `an_id` wherever an id fits."""
    if "$ref" in schema:
        return example(spec["components"]["schemas"][schema["$ref"].split("/")[-1]], spec, an_id)
    if "anyOf" in schema:
        return example(schema["anyOf"][0], spec, an_id, name)
    if "enum" in schema:
        return schema["enum"][0]
    match schema.get("type"):
        case "object":
            return {
                field: example(inner, spec, an_id, field)
                for field, inner in schema.get("properties", {}).items()
                if field in schema.get("required", ()) or is_id(field)
            }
        case "array":
            return [example(schema.get("items", {}), spec, an_id, name)]
        case "integer" | "number":
            return int(an_id) if an_id.isdigit() else 1
        case "boolean":
            return True
    return an_id if is_id(name) else "전세"


def is_id(name):
    return re.search(r"(^|_)(ids?|files?|uploads?)$", name)


def call(client, method, route, spec, an_id):
    operation = spec["paths"].get(route.path_format, {}).get(method.lower(), {})
    path, query = route.path_format, {}
    for parameter in operation.get("parameters", ()):
        name = parameter["name"]
        value = example(parameter["schema"], spec, an_id, name)
        path = path.replace(f"{{{name}}}", str(value))
        if parameter["in"] == "query" and (parameter["required"] or is_id(name)):
            query[name] = value
    if method == "SOCKET":
        with pytest.raises(InvalidStatus, match="403"), client.chat(an_id):
            pass
        return None
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    sent = example(body["schema"], spec, an_id) if body else None
    return client.http.request(method, path, params=query, json=sent)


def text_of(response):
    if response.headers.get("content-type") != "application/zip":
        return response.text
    with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
        return "".join(archive.read(name).decode(errors="ignore") for name in archive.namelist())


def test_nobody_gets_past_the_public_routes(site):
    session, nobody, spec = (
        site.member("minji").new_session(),
        site.visitor(),
        site.server.app.openapi(),
    )
    for method, route in routes_of(site):
        response = call(nobody, method, route, spec, session)
        if response and f"{method} {route.path}" not in PUBLIC:
            assert response.status_code == 401, (method, route.path)


def test_changing_shared_data_takes_an_admin(site):
    for method, route in routes_of(site):
        tags = getattr(route, "tags", ())
        if "admin" in tags or ("data" in tags and method != "GET"):
            assert needs_admin(route), (method, route.path)


@pytest.mark.parametrize("role", ["user", "admin"])
def test_no_route_shows_or_changes_what_is_another_s(site, role):
    site.reception.settings.questions_per_minute = site.reception.settings.changes_per_minute = (
        10**6
    )
    owner, other, spec = site.member("minji"), site.member("junho", role), site.server.app.openapi()
    live_a_little(owner)
    token = owner.new_token(label=PRIVATE)
    before = lasting(rows_of(site, owner.user["id"]))
    ids = sorted({*ids_in(before), token["id"], owner.user["id"]})

    for method, route in routes_of(site):
        is_admins = needs_admin(route)
        # Signing out would end the walk, and an admin's import or sync would really run.
        if route.path.endswith("/sign-out") or (is_admins and role == "admin" and method != "GET"):
            continue
        names_a_thing = any(map(is_id, re.findall(r"{(\w+)", route.path)))
        operation = spec["paths"].get(route.path_format, {}).get(method.lower(), {})
        takes_ids = names_a_thing or example(operation_body(operation), spec, "a") != example(
            operation_body(operation), spec, "b"
        )
        for an_id in ids if takes_ids else ids[:1]:
            if not (response := call(other, method, route, spec, an_id)):
                continue
            where = (method, route.path, an_id, response.text[:200])
            assert response.status_code < 500 or route.path == "/app/", where
            assert PRIVATE not in text_of(response), where
            if is_admins and role == "user":
                assert response.status_code == 403, where
            elif names_a_thing and not is_admins:
                assert response.status_code == 404, where
    assert lasting(rows_of(site, owner.user["id"])) == before
    assert site.visitor(token["secret"]).http.get(SESSIONS).json()


def operation_body(operation):
    content = operation.get("requestBody", {}).get("content", {})
    return content.get("application/json", {}).get("schema", {})


def test_every_row_that_hangs_on_a_conversation_is_found():
    found = {table for table, _ in owned_by("anyone")}
    for table in metadata.tables.values():
        if "conversation_id" in table.c:
            [key] = table.c.conversation_id.foreign_keys
            assert table in found and key.ondelete == "CASCADE", table.name


def test_the_export_holds_every_row_and_file_of_one_user(site):
    owner, other = site.member("minji"), site.member("junho")
    live_a_little(owner)
    other.ask("옆집 사람의 질문입니다")
    response = owner.http.get(f"{ACCOUNT}/export")
    with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
        assert json.loads(archive.read("account.json")) == owner.user
        for table, rows in lasting(rows_of(site, owner.user["id"])).items():
            assert archive.read(f"data/{table}.jsonl").count(b"\n") == len(rows)
        documents = map(json.loads, archive.read("data/documents.jsonl").splitlines())
        [pdf] = [row["content"] for row in documents if row["format"] == "pdf"]
        assert pdf.endswith(".pdf") and archive.read(pdf).startswith(b"%PDF")
        assert sum(name.startswith("conversations/") for name in archive.namelist()) == 3
    text = text_of(response)
    assert PRIVATE in text and "옆집" not in text and "argon2" not in text


def test_deleting_leaves_nothing_in_the_database_or_on_disk(site):
    owner, other = site.member("minji"), site.member("junho")
    kept = other.ask().json()["session_id"]

    def assert_gone():
        assert not any(rows_of(site, owner.user["id"]).values())
        files = [path for path in site.assistant.settings.home.iterdir() if path.is_file()]
        assert [path.name for path in files if PRIVATE.encode() in path.read_bytes()] == []
        assert len(other.messages(kept)) == 2

    live_a_little(owner)
    owner.http.delete(f"{ACCOUNT}/data").raise_for_status()
    assert_gone()
    live_a_little(owner)
    assert owner.http.post(f"{ACCOUNT}/delete", json={"password": "틀림"}).status_code == 400
    owner.http.post(f"{ACCOUNT}/delete", json={"password": PASSWORD}).raise_for_status()
    assert_gone()
    assert owner.sign_in("minji").status_code == 401


def test_retention_removes_only_what_has_been_idle_so_long(site, later):
    owner, admin = site.member("minji"), site.member("admin", "admin")
    live_a_little(owner)
    revisited = admin.ask().json()["session_id"]
    owner_id, admin = owner.user["id"], site.visitor(admin.new_token()["secret"])

    def clean_up():
        return admin.http.post("/api/v1/chat/cleanup/sessions").json()["cleaned_sessions"]

    later(days=29)
    admin.ask(session_id=revisited)
    later(days=2)
    assert clean_up() == 0
    admin.http.patch("/api/v1/admin/settings", json={"retention_days": 30})
    assert clean_up() == 3
    assert not any(rows_of(site, owner_id).values())
    assert len(admin.messages(revisited)) == 4

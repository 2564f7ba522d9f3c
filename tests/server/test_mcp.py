import os
import subprocess
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.serving import DRAFT, replace_tool

FEE = "전세 2억 복비 얼마예요?"


@asynccontextmanager
async def over_http(url, token=None, **options):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http,
        Client(streamable_http_client(f"{url}/mcp", http_client=http), **options) as client,
    ):
        yield client


def figure(result, name):
    return {each["name"]: each["value"] for each in result.structured_content["figures"]}[name]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_every_tool_is_listed_and_results_fit_their_schemas(server, mode):
    async with over_http(server.url, mode=mode) as client:
        listed = (await client.list_tools()).tools
        registered = [tool.name for tool in server.assistant.tools]
        assert [tool.name for tool in listed] == ["ask", "decide_draft", *registered]
        assert all(tool.input_schema["properties"] and tool.output_schema for tool in listed)

        # The client checks each structured result against the tool's output schema.
        article = await client.call_tool("law_article", {"reference": "민법 623조"})
        assert article.structured_content["cited"][0]["title"] == "임대인의 의무"
        asked = await client.call_tool("ask", {"question": "전세 복비 얼마예요?"})
        session = asked.structured_content["session_id"]
        assert session in asked.content[0].text
        answered = await client.call_tool("ask", {"question": "2억이요", "session_id": session})
        assert figure(answered, "max_fee") == 600_000


async def test_no_tool_breaks_its_schema_when_given_nothing(empty_server):
    async with over_http(empty_server.url) as client:
        for tool in (await client.list_tools()).tools:
            result = await client.call_tool(tool.name, {})
            assert result.structured_content or "서버에서 문제" not in result.content[0].text, (
                tool.name
            )


async def test_a_bad_call_is_a_tool_error_that_names_the_cause(empty_server):
    def failing(arguments, resources):
        raise ValueError("inner workings")

    replace_tool(empty_server.assistant, "law_article", failing)
    calls = [
        ("ask", {"question": " "}, "비어"),
        ("ask", {"question": FEE, "as_of": "어제"}, "as_of"),
        ("ask", {"question": FEE, "session_id": "session-none"}, "찾을 수 없습니다"),
        ("law_search", {"query": "차임", "colour": 1}, "colour"),
        ("dance", {}, "law_search"),
        ("law_article", {"reference": "민법 623조"}, "서버에서 문제"),
    ]
    async with over_http(empty_server.url) as client:
        for name, arguments, cause in calls:
            result = await client.call_tool(name, arguments)
            assert result.is_error and cause in result.content[0].text
            assert "inner workings" not in result.content[0].text


async def test_http_calls_are_made_as_the_token_s_owner(site):
    minji, junho = site.member("minji"), site.member("junho")
    async with over_http(minji.url, minji.new_token()["secret"]) as client:
        session = (await client.call_tool("ask", {"question": FEE})).structured_content[
            "session_id"
        ]
    async with over_http(junho.url, junho.new_token()["secret"]) as client:
        assert (await client.call_tool("ask", {"question": FEE, "session_id": session})).is_error
    assert len(minji.messages(session)) == 2


async def test_stdio_needs_a_token_under_accounts_and_obeys_its_revocation(site):
    minji = site.member("minji")
    token = minji.new_token()
    command, environment = ["-m", "bokdeok", "mcp"], os.environ | {"BOKDEOK_ACCOUNTS": "true"}
    refused = subprocess.run(  # noqa: ASYNC221
        [sys.executable, *command], env=environment, input="", capture_output=True, text=True
    )
    assert (refused.returncode, refused.stdout) == (1, "") and "BOKDEOK_API_TOKEN" in refused.stderr

    environment["BOKDEOK_API_TOKEN"] = token["secret"]
    process = StdioServerParameters(command=sys.executable, args=command, env=environment)
    async with Client(process) as client:
        answered = await client.call_tool("ask", {"question": FEE})
        assert figure(answered, "max_fee") == 600_000
        assert len(minji.messages(answered.structured_content["session_id"])) == 2
        minji.http.delete(f"/api/v1/account/tokens/{token['id']}")
        assert "폐기" in (await client.call_tool("ask", {"question": FEE})).content[0].text


async def test_a_draft_is_approved_once(empty_server):
    async with over_http(empty_server.url) as client:
        draft = await client.call_tool("ask", {"question": DRAFT})
        ids = {name: draft.structured_content[name] for name in ("session_id", "approval_id")}
        approved = await client.call_tool("decide_draft", {"action": "approve", **ids})
        assert (await client.call_tool("decide_draft", {"action": "approve", **ids})).is_error
    for download in approved.structured_content["downloads"]:
        assert download["url"] in approved.content[0].text
        assert empty_server.http.get(download["url"]).status_code == 200

"""What a generated client needs of the OpenAPI file. tests/support/generated_client.py runs one."""

from worksheet.web.api.openapi import openapi_file

OPERATIONS = [each for path in openapi_file()["paths"].values() for each in path.values()]


def test_no_request_declares_a_default_for_a_client_to_send():
    fields = list(openapi_file()["components"]["schemas"]["Pupil"]["properties"].values())
    for operation in OPERATIONS:
        fields += [each["schema"] for each in operation.get("parameters", [])]
        for body in operation.get("requestBody", {"content": {}})["content"].values():
            fields += body["schema"]["properties"].values()
    assert len(fields) > 1000
    assert [field for field in fields if "default" in field] == []


def test_every_answer_has_a_schema_of_a_type_that_a_client_knows():
    files = 0
    for operation in OPERATIONS:
        content = operation["responses"]["200"]["content"]
        if content.keys() in ({"application/json"}, {"text/html"}):
            assert all(each["schema"] for each in content.values())
        else:
            _, general = content
            assert general == "application/octet-stream"
            assert content[general]["schema"] == {"type": "string", "format": "binary"}
            files += 1
    assert files >= 11

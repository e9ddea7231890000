import httpx
import pytest

from tests.support.real_model import LlamaServer


def test_the_real_model_answers_and_comes_back_at_the_same_address():
    with (
        LlamaServer(context_size=1024, slots=2, alias="smol") as server,
        httpx.Client(trust_env=False) as client,
    ):
        assert client.get(f"{server.url}/models").json()["data"][0]["id"] == "smol"
        assert client.get(f"{server.origin}/props").json()["default_generation_settings"]["n_ctx"] == 512

        server.kill()
        with pytest.raises(httpx.TransportError):
            client.get(f"{server.url}/models")

        server.start()
        assert "The capital of France is Paris" in server.ask("What is the capital of France?")

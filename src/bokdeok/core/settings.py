"""Settings, read from `BOKDEOK_*` variables or a `.env` file."""

from pathlib import Path
from typing import Annotated, Any, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import NoDecode, SettingsConfigDict

from bokdeok.core.environment import PREFIX, check_variables, checked_encoding
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.hosting_settings import HostingSettings
from bokdeok.core.validation import describe_problems, unknown_name


class Settings(HostingSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_file=".env", env_ignore_empty=True, extra="ignore"
    )

    home: Path = Field(default_factory=lambda: user_data_path("bokdeok", appauthor=False))
    parameters_file: Path | None = None
    database_url: str | None = None

    allowed_origins: Annotated[tuple[str, ...], NoDecode] = ()
    max_message_chars: int = Field(50_000, gt=0)
    max_frame_bytes: int = Field(1024 * 1024, gt=0)
    max_upload_bytes: int = Field(30 * 1024**2, gt=0)
    max_upload_pages: int = Field(100, gt=0)
    max_unpacked_bytes: int = Field(200 * 1024**2, gt=0)
    parse_timeout_seconds: float = Field(120, gt=0)
    parse_memory_bytes: int = Field(2 * 1024**3, gt=0)
    step_timeout_seconds: float = Field(20, gt=0)

    vectors: str = Field("corpus", pattern="^(corpus|encoder)$")
    encoder_model: str = "nlpai-lab/KURE-v1"

    law_api_key: SecretStr | None = None
    law_api_url: str = "https://www.law.go.kr/DRF"
    statute_mirror_url: str = "https://raw.githubusercontent.com/legalize-kr/legalize-kr/main"
    decision_mirror_url: str = "https://raw.githubusercontent.com/legalize-kr/precedent-kr/main"
    ecos_api_key: SecretStr | None = None
    ecos_api_url: str = "https://ecos.bok.or.kr/api"
    data_go_kr_api_key: SecretStr | None = None
    rtms_api_url: str = "https://apis.data.go.kr/1613000"
    building_api_url: str = "https://apis.data.go.kr/1613000/BldRgstHubService"
    finlife_api_key: SecretStr | None = None
    finlife_api_url: str = "https://finlife.fss.or.kr/finlifeapi"
    kakao_api_key: SecretStr | None = None
    kakao_api_url: str = "https://dapi.kakao.com"

    llm_base_url: str | None = Field(None, pattern="^https?://[^/ ]+")
    llm_model: str | None = None
    llm_api_key: SecretStr | None = None
    llm_timeout_seconds: float = Field(30, gt=0)
    llm_context_tokens: int = Field(4096, ge=2048)
    llm_second_check: bool = False
    redis_url: SecretStr | None = None

    def __init__(self, **values: Any) -> None:
        """A name that is not a setting is refused, as an argument, a variable or a line."""
        known = type(self).model_fields
        for name in values:
            if name not in known and not name.startswith("_"):
                raise InvalidInputError(unknown_name(name, known))
        check_variables(known)
        file = values.get("_env_file", self.model_config["env_file"])
        if isinstance(file, str | Path) and Path(file).is_file():
            values.setdefault("_env_file_encoding", checked_encoding(Path(file), known))
        super().__init__(**values)

    @field_validator("redis_url")
    @classmethod
    def _is_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://", "unix://")):
            raise ValueError("redis://, rediss:// 또는 unix://로 시작해야 합니다")
        return url

    @field_validator("home")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("allowed_origins", mode="before")
    @classmethod
    def _split_origins(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        # A JSON list is the other spelling that people try.
        origins = (origin.strip(' []"').rstrip("/") for origin in value.split(","))
        return tuple(origin for origin in origins if origin)

    @model_validator(mode="after")
    def _names_both_server_and_model(self) -> Self:
        if bool(self.llm_base_url) != bool(self.llm_model):
            raise InvalidInputError(
                "언어 모델을 쓰려면 BOKDEOK_LLM_BASE_URL과 BOKDEOK_LLM_MODEL을 둘 다 설정해 주세요."
            )
        return self

    @property
    def override_file(self) -> Path:
        return self.parameters_file or self.home / "parameters.yaml"

    @property
    def caches(self) -> Path:
        return self.home / "cache"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        named = ({**e, "loc": [PREFIX + str(e["loc"][0]).upper()]} for e in error.errors())
        problems = describe_problems(named)
        raise InvalidInputError("설정 값이 올바르지 않습니다. " + "; ".join(problems)) from error

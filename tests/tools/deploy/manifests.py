"""The Kubernetes and Compose files fit their published schemas, and each other. No cluster is needed."""

import subprocess

import pytest
import yaml

from service.settings import VARIABLES, Settings
from tests.support.live import ROOT
from tests.tools.deploy.common import install

FILES = sorted((ROOT / "deploy/kubernetes").glob("*.yaml"))
KINDS = {manifest["kind"]: manifest for manifest in (yaml.safe_load(path.read_text()) for path in FILES)}
POD = KINDS["Deployment"]["spec"]["template"]
(CONTAINER,) = POD["spec"]["containers"]
COMPOSE = ROOT / "deploy/compose.yaml"


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    return install(tmp_path_factory.mktemp("tools"), "kubernetes-validate==1.37.0", "check-jsonschema")


def assert_valid(validator, path, key, tmp_path):
    """The file passes, and would not with `key` misspelt."""
    assert subprocess.run([*validator, path]).returncode == 0
    broken = tmp_path / path.name
    broken.write_text(path.read_text().replace(f"{key}:", f"{key}x:"))
    assert subprocess.run([*validator, broken]).returncode != 0


@pytest.mark.parametrize("version", ["1.30", "1.37"])
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_manifest_fits_the_kubernetes_schema(tools, path, version, tmp_path):
    assert_valid([tools / "kubernetes-validate", "--strict", "-k", version], path, "spec", tmp_path)


def test_the_compose_file_fits_the_compose_schema(tools, tmp_path):
    validator = [tools / "check-jsonschema", "--builtin-schema", "vendor.compose-spec"]
    assert_valid(validator, COMPOSE, "read_only", tmp_path)


def test_the_manifests_all_mean_the_same_pods():
    labels = POD["metadata"]["labels"]
    assert KINDS["Service"]["spec"]["selector"] == labels
    assert KINDS["PodDisruptionBudget"]["spec"]["selector"]["matchLabels"] == labels
    target = KINDS["HorizontalPodAutoscaler"]["spec"]["scaleTargetRef"]
    assert target["name"] == KINDS[target["kind"]]["metadata"]["name"]


def test_the_pod_listens_where_the_manifests_say_and_keeps_metrics_private():
    settings = Settings.from_env({entry["name"]: entry["value"] for entry in CONTAINER["env"]})
    ports = {port["name"]: port["containerPort"] for port in CONTAINER["ports"]}
    assert ports == {"http": settings.port, "metrics": settings.metrics_port}
    assert [port["targetPort"] for port in KINDS["Service"]["spec"]["ports"]] == ["http"]


def test_compose_passes_on_only_real_settings():
    assert yaml.safe_load(COMPOSE.read_text())["x-warband"]["environment"].keys() <= VARIABLES.keys()

"""The files that are checked rather than run: Prometheus's rules, the compose file and the Kubernetes manifests."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import kubernetes_validate
import pytest
import trustme
import yaml

from tests.deploy.fleet import SERVICE
from tests.deploy.programs import DEPLOY, needs
from tests.deploy.queries import rules
from tests.support.server import Server
from tests.support.tools import ROOT
from turnkeeper.cli.serve import serve
from turnkeeper.service.settings import GRACE_SECONDS, Settings

RULES_TEST = Path(__file__).with_name("rules_test.yml")
KUBERNETES = DEPLOY / "kubernetes"
LONGEST_SEARCH_SECONDS = 60
KUBERNETES_VERSION = "1.35"
VARIABLES = {option.envvar for option in serve.params}


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@needs("promtool")
def test_prometheus_accepts_the_rules_and_each_alert_fires_when_it_should():
    run("promtool", "check", "config", DEPLOY / "prometheus/prometheus.yml")
    run("promtool", "test", "rules", RULES_TEST)
    assert all(rule["alert"] in RULES_TEST.read_text() for rule in rules() if "alert" in rule)


def test_the_manual_lists_every_alert():
    listed = re.findall(r"(?m)^\| `(Turnkeeper\w+)`", (ROOT / "docs/deployment.md").read_text())
    assert sorted(listed) == sorted(rule["alert"] for rule in rules() if "alert" in rule)


def test_the_compose_file_fits_its_schema_and_the_server():
    run(sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.compose-spec", DEPLOY / "compose.yaml")
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
    assert compose["volumes"]["keys"]["external"]  # Otherwise `down -v` deletes the ring, and the steps make another.
    services = compose["services"]
    for service in services.values():
        sources = [volume.partition(":")[0] for volume in service["volumes"]]
        assert all((DEPLOY / source).exists() for source in sources if source.startswith("."))
        assert all("127.0.0.1" in port for port in service.get("ports", []))
    replica = services["replica-1"]
    assert set(replica["environment"]) <= VARIABLES
    assert replica["environment"]["TURNKEEPER_MAX_CONNECTION_AGE"] == "0"
    drain = int(replica["environment"]["TURNKEEPER_DRAIN_SECONDS"])
    assert int(replica["stop_grace_period"].removesuffix("s")) > drain + GRACE_SECONDS


@needs("kubectl")
class TestKubernetes:
    @pytest.fixture(scope="class")
    @staticmethod
    def kinds():
        return {manifest["kind"]: manifest for manifest in yaml.safe_load_all(run("kubectl", "kustomize", KUBERNETES))}

    @pytest.mark.parametrize("kind", ["Deployment", "Service", "HorizontalPodAutoscaler", "PodDisruptionBudget"])
    def test_a_built_in_kind_fits_its_schema(self, kinds, kind):
        kubernetes_validate.validate(kinds[kind], KUBERNETES_VERSION, strict=True)
        with pytest.raises(kubernetes_validate.ValidationError):
            kubernetes_validate.validate({**kinds[kind], "misspelt": 1}, KUBERNETES_VERSION, strict=True)

    def test_the_pod_fits_the_server(self, kinds):
        pod = kinds["Deployment"]["spec"]["template"]["spec"]
        (container,) = pod["containers"]
        environment = {variable["name"]: variable["value"] for variable in container["env"]}
        assert set(environment) <= VARIABLES
        assert pod["terminationGracePeriodSeconds"] > int(environment["TURNKEEPER_DRAIN_SECONDS"]) + GRACE_SECONDS
        assert pod["enableServiceLinks"] is False
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        assert ports == {"grpc": Settings.port, "http": Settings.http_port, "metrics": Settings.metrics_port}
        assert f"secret={pod['volumes'][0]['secret']['secretName']}\n" in (KUBERNETES / "with-keys.sh").read_text()
        key_files = {environment["TURNKEEPER_SEAL_KEYS"], environment["TURNKEEPER_API_KEYS"]}
        assert key_files == {
            f"{container['volumeMounts'][0]['mountPath']}/{name}" for name in ("seal-keys", "api-keys")
        }
        assert environment["TURNKEEPER_MAX_CONNECTION_AGE"] == "0"

    def test_applying_the_manifests_cannot_touch_the_keys(self, kinds):
        assert "Secret" not in kinds

    def test_the_probes_pass_when_the_pod_has_mutual_tls(self, kinds, tmp_path):
        authority, pem, clients = trustme.CA(), tmp_path / "tls.pem", tmp_path / "clients.pem"
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        authority.cert_pem.write_to_path(clients)
        (container,) = kinds["Deployment"]["spec"]["template"]["spec"]["containers"]
        with Server(tmp_path, "--tls-cert", pem, "--tls-key", pem, "--tls-client-ca", clients) as server:
            addresses = {"http": server.http, "metrics": server.metrics_address}
            for name in ("startupProbe", "readinessProbe", "livenessProbe"):
                probe = container[name]["httpGet"]
                assert httpx.get(f"http://{addresses[probe['port']]}{probe['path']}").text == "SERVING\n"

    def test_the_grpc_route_forwards_only_the_referee_and_the_health_check(self, kinds):
        (rule,) = kinds["GRPCRoute"]["spec"]["rules"]
        health = {"service": "grpc.health.v1.Health", "method": "Check"}
        assert rule["matches"] == [{"method": {"service": SERVICE}}, {"method": health}]

    def test_the_gateway_waits_for_the_longest_search(self, kinds):
        (rule,) = kinds["HTTPRoute"]["spec"]["rules"]
        assert int(rule["timeouts"]["request"].removesuffix("s")) > LONGEST_SEARCH_SECONDS
        policy = kinds["BackendTrafficPolicy"]["spec"]
        routes = {kind: kinds[kind]["metadata"]["name"] for kind in ("GRPCRoute", "HTTPRoute")}
        assert {target["kind"]: target["name"] for target in policy["targetRefs"]} == routes
        assert policy["timeout"]["http"]["requestTimeout"] == "0s"

    def test_kube_prometheus_stack_selects_the_monitor_and_the_rules(self, kinds):
        alerts = yaml.safe_load(run(KUBERNETES / "alerts.sh"))
        assert alerts["spec"] == yaml.safe_load((DEPLOY / "prometheus/rules.yml").read_text())
        for manifest in (alerts, kinds["PodMonitor"]):
            assert manifest["metadata"]["labels"] == {"release": "kube-prometheus-stack"}

    def test_the_manifests_name_each_other(self, kinds):
        labels = kinds["Deployment"]["spec"]["template"]["metadata"]["labels"]
        service = kinds["Service"]
        assert service["spec"]["selector"] == labels
        for kind in ("Deployment", "PodDisruptionBudget", "PodMonitor"):
            assert kinds[kind]["spec"]["selector"]["matchLabels"] == labels
        assert labels[kinds["PodMonitor"]["spec"]["jobLabel"]] == "turnkeeper"
        ports = {port["name"]: port["port"] for port in service["spec"]["ports"]}
        for kind, port in (("GRPCRoute", "grpc"), ("HTTPRoute", "http")):
            backend = {"name": service["metadata"]["name"], "port": ports[port]}
            assert [rule["backendRefs"] for rule in kinds[kind]["spec"]["rules"]] == [[backend]]
        autoscaler = kinds["HorizontalPodAutoscaler"]["spec"]
        assert autoscaler["scaleTargetRef"]["name"] == kinds["Deployment"]["metadata"]["name"]
        adapter = yaml.safe_load((DEPLOY / "kubernetes/prometheus-adapter-values.yaml").read_text())
        assert autoscaler["metrics"][0]["pods"]["metric"]["name"] == adapter["rules"]["custom"][0]["seriesQuery"]

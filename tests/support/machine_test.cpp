#include "system/host.hpp"

#include <cmath>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("machine: a container's quota of cores is found in both kinds of control group") {
    const Sandbox box;
    box.ok(R"(mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/cpu,cpuacct/c; echo 0::/a/b > proc/self/cgroup
              echo max 100000 > sys/fs/cgroup/a/b/cpu.max)");
    CHECK(std::isinf(coreQuota(box.path(""))));
    box.write("sys/fs/cgroup/a/cpu.max", "150000 100000\n");
    CHECK(coreQuota(box.path("")) == 1.5);
    box.ok(R"(printf '3:cpuset:/\n2:cpu,cpuacct:/c\n' > proc/self/cgroup; cd sys/fs/cgroup/cpu,cpuacct
              echo -1 > cpu.cfs_quota_us; echo 150000 > c/cpu.cfs_quota_us
              echo 50000 | tee cpu.cfs_period_us > c/cpu.cfs_period_us)");
    CHECK(coreQuota(box.path("")) == 3);

    box.ok("mkdir sys/fs/cgroup/pod:cri-containerd:1; echo 0::/pod:cri-containerd:1 > proc/self/cgroup");
    box.write("sys/fs/cgroup/pod:cri-containerd:1/cpu.max", "50000 100000\n");
    CHECK(coreQuota(box.path("")) == 0.5);
}

#include <fmt/format.h>
#include <unistd.h>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace helpers;

namespace {

struct Writer {
    std::string quick;
    std::string slow;  ///< Runs for minutes, if the command can.
    std::string file;
};

const std::vector<Writer>& writers() {
    static const std::vector<Writer> all{
        {"render", "render --no-skip --cells 1e13 --fit 100", "x.png"},
        {"diagram", "diagram --no-skip --cells 1e13 --quiet", "x.pdf"},
        {"plate --panel shells=3", "plate --no-skip --panel cells=1e13", "x.svg"},
        {"animate --length 0.2", "animate --no-skip --cells 1e13", "x.png"},
        {"terms A392177 --count 2e6", "terms A395358 --count 5e6", "x.txt"},
        {"stats --shells 900 --csv", "stats --no-skip --cells 1e13", "x.csv"},
        {"friendly 9", "friendly 13 --need 3", "x.eps"},
        {"plies 4", "", "x.pdf"},
    };
    return all;
}

/// Writes past the first 1024 bytes of a file fail, as on a full disk.
constexpr std::string_view smallDisk = "ulimit -f 1";

}  // namespace

TEST_CASE("output: a full disk leaves the earlier file and no litter") {
    for (const Writer& writer : writers()) {
        const Sandbox box;
        box.write(writer.file, "earlier");
        box.refused(fmt::format("{}; whorl {} -o {}", smallDisk, writer.quick, writer.file), 1, "cannot write");
        if (std::filesystem::exists("/dev/full"))
            box.refused(fmt::format("whorl {} -o /dev/full", writer.quick), 1, "No space left");
        CHECK(box.read(writer.file) == "earlier");
        CHECK(box.files() == std::vector{writer.file});
    }
}

TEST_CASE("output: a full disk leaves earlier tiles, frames, galleries and surveys whole") {
    const Sandbox box;
    box.write("g.toml", "version = 1\n[[figure]]\nname = 'a'\nshells = 9\n");
    box.ok(
        "whorl render --shells 9 --tiles -o t.dzi; whorl animate --size 20 --length 0.1 --frames f; whorl gallery "
        "g.toml -o g; whorl survey --pieces king --cells 900 -o s");
    box.write("g.toml", "version = 1\n[[figure]]\nname = 'a'\n");
    const std::string listing = "find . -type f | sort | xargs cksum";
    const std::string before = box.ok(listing);
    for (const char* const command :
         {"render --tiles -o t.dzi", "animate --frames f", "gallery g.toml -o g", "survey --merge -o s"}) {
        box.refused(fmt::format("{}; whorl {}", smallDisk, command), 1, "cannot write");
    }
    CHECK(box.ok(listing) == before);
}

TEST_CASE("output: Ctrl-C and SIGTERM leave the earlier file and no litter") {
    std::vector<Writer> slow = writers();
    slow.push_back({"", "render --no-skip --window=0,4e6,9,4e6 --tiles", "x.dzi"});
    for (const Writer& writer : slow) {
        for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}}) {
            if (writer.slow.empty()) continue;
            const Sandbox box;
            box.write(writer.file, "earlier");
            const Outcome outcome = box.run(fmt::format(
                "set -m; whorl {} -o {} & until ls -A | grep -q part; do sleep 0.01; done; kill -{} $!; wait $!",
                writer.slow, writer.file, signal));
            INFO(writer.slow << ": " << outcome.err);
            CHECK((outcome.status == status && holds(outcome.err, "no unfinished output is left")));
            CHECK(box.read(writer.file) == "earlier");
            CHECK(box.files() == std::vector{writer.file});
        }
    }
}

TEST_CASE("output: a read-only folder is refused") {
    const Sandbox box;
    const bool root = geteuid() == 0;
    if (root && !box.has("setpriv")) return;
    // Root may write anywhere, unless it gives up that capability.
    const std::string_view whorl = root ? "setpriv --bounding-set=-dac_override whorl" : "whorl";
    box.ok("mkdir -m 555 locked; printf \"version = 1\\n[[figure]]\\nname = 'a'\" > g.toml");
    for (const Writer& writer : writers())
        box.refused(fmt::format("{} {} -o locked/{}", whorl, writer.quick, writer.file), 1, "Permission denied");
    for (const char* const command : {"render --tiles -o locked/x.dzi", "animate --frames locked",
                                      "gallery g.toml -o locked", "survey -o locked"}) {
        box.refused(fmt::format("{} {}", whorl, command), 1, "Permission denied");
    }
}

TEST_CASE("output: links, pipes and standard output get what a file would, and permissions last") {
    for (const Writer& writer : writers()) {
        const Sandbox box;
        box.ok(fmt::format(
            R"(whorl {0} -o {1}; mkdir real; echo old > real/{1}; chmod 640 real/{1}; ln -s real/{1} link.{1}; mkfifo pipe.{1}
                              whorl {0} -o link.{1}; test -L link.{1}; cmp {1} real/{1}; ls -l real/{1} | grep '^-rw-r-----'
                              cat pipe.{1} > piped & whorl {0} -o pipe.{1}; wait; cmp {1} piped)",
            writer.quick, writer.file));
    }
    const Sandbox box;
    box.ok(
        "whorl render -o x.png; whorl render -o /dev/stdout | cmp - x.png; whorl render -o /dev/stdout > y.png; cmp "
        "x.png y.png");
    box.refused("whorl render --pieces alfil,dromedary,dabbaba --cells 4e6 -o /dev/stdout | head -c 1", 1,
                "Broken pipe");
}

TEST_CASE("output: a cap on memory ends a job with a message") {
    const Sandbox box;
    if (box.run("ulimit -v 400000 && whorl --version").status != 0) {
        skip("this build cannot run under a cap on its address space");  // as with sanitizers
        return;
    }
    box.write("x.png", "earlier");
    for (const char* const command :
         {"render --cells 1e10", "render --fit 30000", "diagram --dpi 5000", "friendly 13 --need 3"}) {
        box.refused(fmt::format("ulimit -v 400000; whorl {} --quiet -o x.png", command), 1, "memory");
    }
    const Outcome stats = box.run("ulimit -v 400000; whorl stats --shells 19e6 --csv");
    CHECK((holds(stats.err, "memory") && !holds(stats.err, "--fit")));
    box.ok("ulimit -v 400000; whorl stats --attacks 10,10 --cells 1e10 --no-skip --threads 1");
    CHECK(box.read("x.png") == "earlier");
    CHECK(box.files() == std::vector<std::string>{"x.png"});
}

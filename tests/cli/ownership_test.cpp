#include <fmt/format.h>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "system/delivery.hpp"

using namespace helpers;

namespace {

constexpr const char* listing = "find . -type f | sort | xargs cksum";
constexpr const char* gallery = R"(version = 1
    figure = [{name = "a", shells = 1, formats = ["txt", "svg", "eps"]}, {name = "z", shells = 1, tiles = true}])";

struct Job {
    std::string command;
    std::vector<std::string> files;
};

const std::vector<Job>& jobs() {
    static const std::vector<Job> all{
        {"whorl animate --shells 1 --size 9 --length 0.1 --frames o", {"o/frame-0001.png", "o/frame-0002.png"}},
        {"whorl survey --pieces king --cells 9 -o o", {"o/survey.csv", "o/sheet-1.png"}},
        {"whorl render --shells 1 --tiles -o t.dzi", {"t_files/0/0_0.png", "t_files/cells/0_0.js"}},
        {"whorl gallery g.toml -o o",
         {"o/a.txt", "o/a.svg", "o/a.eps", "o/figures.tex", "o/index.html", "o/z_files/1/0_0.png"}},
    };
    return all;
}

/// Changes one byte and keeps the size and the time.
std::string edit(const std::string& file) {
    return fmt::format(
        "cp -p {0} was; printf '\\1' | dd of={0} bs=1 seek=30 conv=notrunc status=none; touch -r was {0}; rm was",
        file);
}

}  // namespace

TEST_CASE("ownership: a file that whorl did not write, or that was edited, stops the job until it is forced") {
    for (const Job& job : jobs()) {
        for (const std::string& file : job.files) {
            const Sandbox box;
            box.write("g.toml", gallery);
            box.ok(fmt::format("mkdir -p $(dirname {0}); echo mine > {0}", file));
            const std::string bare = box.ok(listing);
            box.refused(job.command, 1,
                        file + "' (whorl has no record of writing it) is in the way; move it, or give --force");
            CHECK(box.ok(listing) == bare);

            const std::string built = box.ok(fmt::format("{} --force >&2; {}", job.command, listing));
            const std::string edited = box.ok(fmt::format("{}; {}", edit(file), listing));
            box.refused(job.command, 1, file + "' (changed");
            CHECK(box.ok(listing) == edited);
            CHECK(box.ok(fmt::format("{0} --force >&2; {0} >&2; {1}", job.command, listing)) == built);
        }
    }
}

TEST_CASE("ownership: what is in the way is found before the work") {
    const Sandbox box;
    box.ok("mkdir -p o t_files/0; touch o/frame-0007.png o/sheet-1.png o/index.html t_files/0/0_0.png");
    box.write("g.toml", "version = 1\nfigure = [{name = 'a', cells = 1e14, fit = 9}]");
    for (const char* const endless : {"animate --cells 1e14 --frames o -o x.png", "survey --players 6 -o o",
                                      "render --window=0,4e6,9,4e6 --tiles -o t.dzi", "gallery g.toml -o o"}) {
        box.refused(fmt::format("whorl {}", endless), 1, "in the way");
    }
}

TEST_CASE("ownership: whorl's own leftovers go, and other files stay") {
    const Sandbox box;
    box.ok(R"(whorl render --shells 9 --tiles -o t.dzi; echo mine | tee t_files/notes.txt > t_files/4/notes.txt
              whorl render --shells 0 --tiles --force -o t.dzi
              whorl animate --size 9 --length 0.2 --frames f; echo mine > f/frame-0004.png
              whorl animate --size 9 --length 0.1 --frames f)");
    CHECK(box.ok("echo t_files/* t_files/4/* f/*") ==
          "t_files/0 t_files/4 t_files/cells t_files/notes.txt t_files/4/notes.txt f/frame-0001.png f/frame-0002.png "
          "f/frame-0004.png\n");
    box.refused("mkdir s; printf mine > s/shard-1-of-1.log; whorl survey -o s", 1, "not a line of a survey's log");
}

TEST_CASE("ownership: an interrupted or killed run leaves the earlier frames, and the next one clears up") {
    const Sandbox box;
    const std::string quick = "whorl animate --size 9 --length 0.2 --frames f";
    const std::string before = box.ok(fmt::format("{}; {}", quick, listing));
    const std::string slow =
        "set -m; whorl animate --length 600 --frames f & until ls f/.whorl-*/*/frame-0002.png >&2; do sleep 0.01; done";
    CHECK(box.run(slow + "; kill -INT $!; wait $!").status == 130);
    CHECK(box.ok(listing) == before);
    // A draft stays for as long as its run lives.
    CHECK(box.run(fmt::format("{}; {}; kill -KILL $!; wait $!", slow, quick)).status == 137);
    box.ok("ls -d f/.whorl-*.part");
    CHECK(box.ok(fmt::format("{}; {}", quick, listing)) == before);
}

TEST_CASE("ownership: a file is whorl's on both sides of a rename") {
    const Sandbox box;
    whorl::Ledger ledger(box.path(""));
    for (const char* const text : {"old", "new"}) ledger.entries.insert({"a b", {whorl::hashOfText(text), "x", "s"}});
    ledger.save();
    for (const std::string text : {"old", "new", "odd"}) {
        box.write("a b", text);
        CHECK(whorl::Ledger(box.path("")).owns("a b") == (text != "odd"));
        CHECK_FALSE(whorl::Ledger(box.path("")).isCurrent("x", "s"));
    }
}

TEST_CASE("ownership: runs at once build what one run builds") {
    const Sandbox box;
    box.write("g.toml", "version = 1\nfigure = [{name = 'a', formats = ['txt'], sweep.shells = [1, 2, 3, 4, 5, 6]}]");
    box.ok(R"(whorl gallery g.toml -o one
              for k in 1 2 3 4 5 6 6; do whorl gallery g.toml -o many --only a-$k & runs+=($!); done
              for run in ${runs[@]}; do wait $run; done; diff -r one many)");
}

TEST_CASE("ownership: a companion follows the rule, even for a file that appears during the work") {
    const Sandbox box;
    const auto write = [&](const std::string& text, const std::string& meanwhile) {
        whorl::CompanionFile companion(box.path("x.pdf"), {});
        companion.file().write(text);
        companion.file().commit();
        box.ok(meanwhile);
        companion.commit();
    };
    write("first", "test ! -e x.pdf");
    write("second", "grep first x.pdf");
    CHECK(box.read("x.pdf") == "second");
    CHECK_THROWS_AS(write("third", "printf mine > x.pdf"), whorl::InTheWay);
    CHECK(box.read("x.pdf") == "mine");
    CHECK(box.files() == std::vector<std::string>{".whorl-files", "x.pdf"});
}

TEST_CASE("ownership: a folder from version 0.1.0 has no hashes, so it is left alone until it is forced once") {
    const Sandbox box;
    const std::string before = box.ok(
        fmt::format("cp -R '{}/.' .; chmod -R u+w .; {}", sourceFile("tests/cli/old-folders").string(), listing));
    const std::vector<std::string> commands{"whorl gallery g.toml -o site", "whorl render --shells 2 --tiles -o t.dzi",
                                            "whorl animate --size 9 --length 0.1 --frames frames",
                                            "whorl survey --merge -o survey"};
    for (const std::string& command : commands) box.refused(command, 1, "no record of writing it");
    CHECK(box.ok(listing) == before);
    for (const std::string& command : commands) box.ok(fmt::format("{0} --force; {0}", command));
    box.ok("test -e frames/frame-0003.png");
}

TEST_CASE("ownership: pictures that the user saved under the names of frames are the user's") {
    const Sandbox box;
    const std::string before = box.ok(fmt::format(
        "mkdir f; for k in 1 2 3 4 5; do whorl render --shells $k -o f/frame-000$k.png; done; {}", listing));
    box.refused("whorl animate --shells 3 --length 0.1 --frames f", 1, "frame-0002.png' (whorl has no record");
    CHECK(box.ok(listing) == before);
}

TEST_CASE("ownership: one command does not replace the page of another") {
    const std::vector<std::string> commands{"whorl gallery g.toml -o .", "whorl survey --pieces king --cells 9 -o .",
                                            "whorl render --shells 1 --tiles -o index.dzi"};
    for (std::size_t i = 0; i < commands.size(); ++i) {
        const std::string& next = commands[(i + 1) % commands.size()];
        const Sandbox box;
        box.write("g.toml", gallery);
        box.ok(commands[i]);
        const std::string page = box.read("index.html");
        box.refused(next, 1, "index.html' (part of what another whorl command wrote)");
        CHECK((box.read("index.html") == page));
        box.ok(next + " --force");
        box.refused(commands[i], 1, "index.html");
        box.ok(commands[i] + " --force");
        CHECK((box.read("index.html") == page));
    }
}

TEST_CASE("ownership: a draft is cleared away only if it is this machine's, and its lock is free") {
    const Sandbox box;
    if (!box.has("flock")) return;
    const std::string quick = "whorl render --shells 1 -o f/x.png";
    box.run(
        "set -m; whorl animate --length 600 --frames f & until ls f/.whorl-*/new; do sleep 0.01; done; kill -KILL $!; "
        "wait $!");
    const std::string drafts = "ls -d f/.whorl-*.part | wc -l";
    CHECK(box.ok(fmt::format("flock f/.whorl-*.part/lock {}; {}", quick, drafts)) == "1\n");
    box.ok("d=$(echo f/.whorl-*.part); cp -R $d f/.whorl-elsewhere-${d#*-*-}");
    CHECK(box.ok(fmt::format("{}; {}; ls -d f/.whorl-elsewhere-* >&2", quick, drafts)) == "1\n");
}

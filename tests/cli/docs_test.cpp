#include <fmt/format.h>

#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

/// The fenced blocks of one language in a Markdown file.
std::vector<std::string> blocksIn(const std::filesystem::path& page, const std::string& language) {
    const std::string text = contentsOf(page);
    const std::string fence = fmt::format("```{}\n", language);
    std::vector<std::string> blocks;
    for (std::size_t at = 0; (at = text.find(fence, at)) != std::string::npos;) {
        at += fence.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

void copyGallery(const Sandbox& box) {
    box.ok(fmt::format("mkdir gallery; cp '{}' gallery", sourceFile("gallery/gallery.toml").string()));
}

}  // namespace

// Blocks marked "sh" are run here. Those marked "bash" build or install the project, and scripts/check-* run them.
TEST_CASE("docs: every command works") {
    if (!Sandbox().has("ffmpeg parallel pdflatex")) return;
    std::vector<std::filesystem::path> pages{sourceFile("README.md"), sourceFile("gallery/README.md")};
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(sourceFile("docs")))
        pages.push_back(entry.path());
    int blocks = 0;
    for (const std::filesystem::path& page : pages) {
        const Sandbox box;
        copyGallery(box);
        box.write("paper.toml", joined(blocksIn(page, "toml"), "\n"));
        for (const std::string& block : blocksIn(page, "sh")) {
            box.ok(block);
            ++blocks;
        }
    }
    CHECK(blocks >= 12);
}

TEST_CASE("docs: every example in the help works") {
    const Sandbox box;
    copyGallery(box);
    box.ok(
        R"(for command in $(whorl --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p'); do
               whorl $command --help | grep '^  whorl '; done | grep -v 'whorl explore' > examples)");
    CHECK(split(box.read("examples"), '\n').size() > 20);
    box.ok("bash -e examples");
}

TEST_CASE("docs: the library example is the tested one") {
    CHECK(blocksIn(sourceFile("README.md"), "cpp") == std::vector{contentsOf(sourceFile("tests/outside/example.cpp"))});
}

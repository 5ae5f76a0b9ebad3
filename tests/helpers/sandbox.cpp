#include "helpers/sandbox.hpp"

#include <fmt/format.h>
#include <png.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "helpers/catch.hpp"

namespace helpers {

namespace fs = std::filesystem;

namespace {

bool skipped = false;

}  // namespace

void skip(const std::string& reason) {
    std::cout << "skipped: " << reason << '\n';
    skipped = true;
}

bool anySkipped() { return skipped; }

Sandbox::Sandbox() {
    std::string pattern = (fs::temp_directory_path() / "whorl-test-XXXXXX").string();
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    root_ = pattern;
    fs::permissions(root_, fs::perms::others_exec, fs::perm_options::add);
    fs::create_directory(root_ / "work");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

Outcome Sandbox::run(const std::string& command) const {
    std::ofstream(root_ / "script") << fmt::format("set -o pipefail\nPATH='{}':$PATH:/usr/games\ncd work\n{}\n",
                                                   WHORL_PROGRAM_FOLDER, command);
    const int status = std::system(
        fmt::format("cd '{}' && bash script >out 2>err </dev/null", root_.string()).c_str());  // NOLINT(cert-env33-c)
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(root_ / "out"), contentsOf(root_ / "err")};
}

std::string Sandbox::ok(const std::string& command) const {
    const Outcome outcome = run(fmt::format("set -e\n{}", command));
    INFO(command << "\n" << outcome.out.substr(0, 2000) << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

void Sandbox::refused(const std::string& command, int status, const std::string& words) const {
    const Outcome outcome = run(command);
    INFO(command << "\n" << outcome.err);
    CHECK(outcome.status == status);
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK(holds(outcome.err, words));
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const { return contentsOf(path(name)); }

Png Sandbox::png(const std::string& name) const {
    std::FILE* const file = std::fopen(path(name).c_str(), "rb");
    REQUIRE(file != nullptr);
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp message) { throw std::runtime_error(message); },
        nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    const std::string header = read(name).substr(0, 26);
    png_read_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
    Png result{png_get_image_width(png, info), png_get_image_height(png, info), header.at(24), {}, {}};
    png_colorp table = nullptr;
    png_bytep opacities = nullptr;
    int entries = 0;
    int translucent = 0;
    png_get_PLTE(png, info, &table, &entries);
    png_get_tRNS(png, info, &opacities, &translucent, nullptr);
    const int channels = png_get_channels(png, info);
    for (std::int64_t i = 0; i < result.width * result.height; ++i) {
        const png_byte* const at = png_get_rows(png, info)[i / result.width] + i % result.width * channels;
        if (channels > 1) {
            result.colours.push_back({at[0], at[1], at[2], channels == 4 ? at[3] : png_byte{255}});
            continue;
        }
        if (*at >= entries) FAIL("an index lies beyond the palette");
        result.indices.push_back(*at);
        result.colours.push_back(
            {table[*at].red, table[*at].green, table[*at].blue, *at < translucent ? opacities[*at] : png_byte{255}});
    }
    png_destroy_read_struct(&png, &info, nullptr);
    static_cast<void>(std::fclose(file));
    return result;
}

std::vector<std::string> Sandbox::files() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(path("")))
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

bool Sandbox::has(const std::string& programs) const {
    const std::string missing =
        run(fmt::format(R"(for p in {}; do command -v $p >/dev/null || printf '%s ' $p; done)", programs)).out;
    if (missing.empty()) return true;
    if (std::getenv("CI") != nullptr) FAIL("CI lacks " << missing);
    skip(missing + "is not installed");
    return false;
}

int distance(whorl::Colour a, whorl::Colour b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

fs::path sourceFile(const std::string& name) { return fs::path(WHORL_SOURCE_FOLDER) / name; }

std::string contentsOf(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

}  // namespace helpers

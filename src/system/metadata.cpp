#include "system/metadata.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <charconv>
#include <memory>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "query/options/recipe_text.hpp"
#include "system/files.hpp"
#include "system/png_writer.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t longestText = 32 << 20;
constexpr std::size_t longestFile = 2'000'000'000;
constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

using Input = std::unique_ptr<gzFile_s, int (*)(gzFile)>;

std::string take(const Input& input, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(std::max(gzread(input.get(), bytes.data(), count), 0));
    return bytes;
}

/// As much as can be had of the zlib stream that the bytes start with.
std::string inflated(std::string_view bytes) {
    z_stream stream{};
    std::string text;
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = bytes.size();
    std::array<char, 16'384> block{};
    for (int status = Z_OK; status == Z_OK && text.size() < longestText;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(block.data(), block.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    return text;
}

/// A text chunk starts with a keyword. In iTXt, two flags, a language and a translated keyword follow.
std::string textOfChunk(std::string_view type, std::string_view data) {
    const auto after = [&](std::size_t at) { return data.substr(std::min(at, data.size())); };
    const std::size_t flags = data.find('\0') + 1;
    if (type == "zTXt") return inflated(after(flags + 1));
    if (type == "iTXt" && after(flags).starts_with('\1'))
        return inflated(after(data.find('\0', data.find('\0', flags + 2) + 1) + 1));
    return std::string(data);
}

std::string textOfPng(const Input& input, std::string_view marker) {
    for (std::string head; (head = take(input, 8)).size() == 8;) {
        std::size_t length = 0;
        for (const unsigned char byte : head.substr(0, 4)) length = length << 8 | byte;
        const std::string type = head.substr(4);
        if (type.ends_with("Xt") && length <= longestText) {
            std::string text = textOfChunk(type, take(input, length));
            if (text.find(marker) != npos) return text;
            length = 0;
        }
        constexpr std::size_t checksum = 4;
        for (length += checksum; length > 0 && gzeof(input.get()) == 0;) {
            const std::size_t step = std::min<std::size_t>(length, 1 << 16);
            if (take(input, step).empty()) return {};
            length -= step;
        }
    }
    return {};
}

/// The ASCII in the PDF string that the bytes start with, which may be in hex, escaped, or in UTF-16.
std::string pdfString(std::string_view bytes) {
    const bool hex = bytes.starts_with('<');
    std::string body(bytes.substr(1, bytes.find(hex ? '>' : ')') - 1));
    if (hex) body = joined(words(body), "");
    std::string text;
    const char* const end = body.data() + body.size();
    for (const char* at = body.data(); at < end;) {
        unsigned code = 0;
        if (hex) {
            std::from_chars(at, std::min(at + 2, end), code, 16);
            at += std::min<std::ptrdiff_t>(2, end - at);
        } else if (code = static_cast<unsigned char>(*at++); code == '\\') {
            code = 0;
            at = std::from_chars(at, at + std::min<std::ptrdiff_t>(3, end - at), code, 8).ptr;
        }
        if (code > ' ' && code < 127) text += static_cast<char>(code);
    }
    return text;
}

std::string keywordsIn(std::string_view objects, std::string_view marker) {
    constexpr std::string_view key = "/Keywords";
    for (std::size_t at = objects.size(); at > 0 && (at = objects.rfind(key, at - 1)) != npos;) {
        const std::string_view value = trimmed(objects.substr(at + key.size(), longestText));
        std::string text = value.starts_with('(') || value.starts_with('<') ? pdfString(value) : "";
        if (text.find(marker) != npos) return text;
    }
    return {};
}

/// The keywords may be among compressed objects, or survive only in the XMP metadata.
std::string textOfPdf(std::string_view bytes, std::string_view marker) {
    std::string found = keywordsIn(bytes, marker);
    for (const std::string_view type : {"/ObjStm", "/XML"}) {
        for (std::size_t at = 0; found.empty() && (at = bytes.find(type, at + 1)) != npos;) {
            at = bytes.find('\n', bytes.find("stream", at));
            if (at == npos) break;
            const std::string text = inflated(bytes.substr(at + 1));
            found = keywordsIn(text, marker);
            if (found.empty() && text.find(marker) != npos) found = text;
        }
    }
    return found;
}

}  // namespace

std::string metadataOf(const std::filesystem::path& path, std::string_view marker) {
    const Input input(gzopen(path.c_str(), "rb"), gzclose);  // which reads .svgz and plain files alike
    if (!input) cannot("read", path);
    std::string bytes = take(input, pngSignature.size());
    if (int error = 0; gzerror(input.get(), &error) != nullptr && error == Z_ERRNO) cannot("read", path);
    if (bytes == pngSignature) return textOfPng(input, marker);
    for (std::string block; bytes.size() < longestFile && !(block = take(input, 1 << 20)).empty(); bytes += block) {
        if (bytes.size() + block.size() > bytes.capacity())
            requireMemory(2 * static_cast<double>(bytes.size()), "reading the file", "it is too large");
    }
    const std::string text = bytes.starts_with("%PDF") ? textOfPdf(bytes, marker) : "";
    return text.empty() ? bytes : text;
}

Recipe readRecipe(const std::filesystem::path& path) {
    const std::string bytes = metadataOf(path, recipeMarker);
    try {
        return recipeIn(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", inQuotes(path.string()), error.what()));
    }
}

PngSettings pngSettings(const PngStyle& style, const Recipe& recipe) {
    return {style.compression, style.dpi, recipeComment(recipe)};
}

}  // namespace whorl

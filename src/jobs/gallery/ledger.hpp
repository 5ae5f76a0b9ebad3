#pragma once

#include "jobs/gallery/gallery.hpp"

namespace whorl {

/// What whorl has put into a folder: a line for each file, with its size and all that decided its bytes.
class Ledger {
public:
    explicit Ledger(std::filesystem::path folder);

    [[nodiscard]] bool isCurrent(const GalleryFile& file) const;
    /// Throws if somebody else's file has that name.
    void requireFree(const std::string& name) const;
    void record(const GalleryFile& file);

private:
    [[nodiscard]] std::filesystem::path path() const { return folder_ / ".whorl-gallery"; }
    [[nodiscard]] std::string nameAndSize(const std::string& name) const;
    [[nodiscard]] std::string lineFor(const GalleryFile& file) const;

    std::filesystem::path folder_;
    std::map<std::string, std::string> lines_;  // by the file's name
};

}  // namespace whorl

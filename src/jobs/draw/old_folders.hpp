#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The first release kept no hashes. These enter its files in a folder's Ledger, once: a known batch is left alone.
namespace whorl {

void adopt(const std::filesystem::path& folder, const std::string& batch, const std::vector<std::string>& names);

/// The PNGs from number 1 on, for as long as they have a recipe where whorl puts it.
std::vector<std::string> oldPictures(const std::filesystem::path& folder, std::string (*nameOf)(std::int64_t number));

/// The page and the tiles of the .dzi file of that name.
std::vector<std::string> oldDeepZoom(const std::filesystem::path& folder, const std::string& name);

/// Each file that the old record lists at its size becomes a batch of its name, stamped with the hash of its recipe.
/// The page and the LaTeX become the batch "index".
void adoptGallery(const std::filesystem::path& folder);

}  // namespace whorl

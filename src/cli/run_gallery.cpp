
#include "cli/command.hpp"
#include "files/files.hpp"
#include "jobs/gallery/gallery.hpp"

namespace whorl::cli {

void runGallery(const Request& request) {
    const std::string file = request.required("file", "a gallery file");
    const std::string folder = request.required("output", "a folder to fill: -o DIR");
    buildGallery(parseGallery(readTextFile(file), file), folder, request.value("only"), request.execution);
}

}  // namespace whorl::cli

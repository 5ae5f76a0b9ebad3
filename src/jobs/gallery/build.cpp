#include <fmt/format.h>

#include <condition_variable>
#include <mutex>

#include "core/support/machine.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "files/files.hpp"
#include "jobs/draw/rendering.hpp"
#include "jobs/gallery/gallery.hpp"
#include "jobs/gallery/ledger.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

struct Job {
    const GalleryFigure* figure;
    const GalleryFile* file;
    double bytes;
    Cell cells;
};

class Builder {
public:
    Builder(const fs::path& folder, const Execution& execution)
        : folder_(folder), execution_(execution), ledger_(folder), progress_(execution, "drawing") {}

    void plan(const GalleryFigure& figure) {
        std::map<std::string, const GalleryFile*> files{{figure.thumbnail.path, &figure.thumbnail},
                                                        {figure.print.path, &figure.print}};
        for (const GalleryFile& file : figure.downloads) files[file.path] = &file;
        for (const auto& [path, file] : files) {
            if (ledger_.isCurrent(*file)) continue;
            const Picture picture = readPicture(file->recipe);
            jobs_.push_back(
                {&figure, file, memoryToDraw(picture), picture.showsGame() ? picture.scene().region.end : unbounded});
        }
    }

    /// The longest jobs start first, so that no thread is left alone with one at the end.
    void drawAll() {
        std::ranges::stable_sort(jobs_, std::greater(), &Job::cells);
        room_ = jobs_.empty() ? 0 : availableMemory();
        parallelFor(std::ssize(jobs_), threadCount(execution_), [&](std::int64_t index, int) { run(jobs_[index]); });
    }

    /// Of the figures whose files are all there.
    void writeIndexes(Gallery gallery) const {
        std::erase_if(gallery.figures, [&](const GalleryFigure& figure) {
            const auto current = [&](const GalleryFile& file) { return ledger_.isCurrent(file); };
            return !current(figure.thumbnail) || !current(figure.print) ||
                   !std::ranges::all_of(figure.downloads, current);
        });
        for (const auto& [name, text] :
             {std::pair{"index.html", galleryPage(gallery)}, {"figures.tex", galleryLatex(gallery)}}) {
            ledger_.requireFree(name);
            if (!fs::exists(folder_ / name) || readTextFile(folder_ / name) != text) writeFile(folder_ / name, text);
        }
    }

    void report(std::int64_t figures) const {
        std::vector<std::string> reasons;
        for (const auto& [name, reason] : failures_) reasons.push_back(fmt::format("{}: {}", name, reason));
        if (!reasons.empty())
            throw Error(fmt::format("{} of {} failed; {}", failures_.size(), counted(figures, "figure"),
                                    joined(reasons, "; ")));
        note(execution_, fmt::format("drew {} for {}; see {}", counted(std::ssize(jobs_), "file"),
                                     counted(figures, "figure"), (folder_ / "index.html").string()));
    }

private:
    void run(const Job& job) {
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [&] { return running_ == 0 || job.bytes <= room_; });
        room_ -= job.bytes;
        ++running_;
        try {
            ledger_.requireFree(job.file->path);
            lock.unlock();
            const fs::path path = folder_ / job.file->path;
            makeFolder(path.parent_path());
            draw(job.file->recipe, path,
                 {execution_.threads, {}, [&](std::string_view message) { pass(job, message); }});
            lock.lock();
            ledger_.record(*job.file);
        } catch (const std::exception& error) {
            if (!lock.owns_lock()) lock.lock();
            failures_.emplace(job.figure->name,
                              dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what());
        }
        room_ += job.bytes;
        --running_;
        freed_.notify_all();
        progress_.reach(static_cast<double>(++done_) / static_cast<double>(jobs_.size()));
    }

    /// Advice about a figure is given once, not for each of its files.
    void pass(const Job& job, std::string_view message) {
        const std::scoped_lock lock(mutex_);
        if (job.file == job.figure->downloads.data())
            note(execution_, fmt::format("{}: {}", job.figure->name, message));
    }

    const fs::path& folder_;
    const Execution& execution_;
    std::vector<Job> jobs_;
    std::mutex mutex_;  // guards the rest
    std::condition_variable freed_;
    Ledger ledger_;
    Progress progress_;
    double room_ = 0;
    int running_ = 0;
    std::int64_t done_ = 0;
    std::map<std::string, std::string> failures_;
};

}  // namespace

void buildGallery(const Gallery& gallery, const fs::path& folder, const std::string& only, const Execution& execution) {
    std::vector<const GalleryFigure*> chosen;
    std::vector<std::string> names;
    for (const GalleryFigure& figure : gallery.figures) {
        if (only.empty() || folded(only) == folded(figure.name) || folded(only) == folded(figure.group))
            chosen.push_back(&figure);
        names.push_back(figure.name);
    }
    if (chosen.empty())
        throw UsageError(fmt::format("the gallery has no figure {}{}", inQuotes(only), suggestion(only, names)));

    makeFolder(folder);
    Builder builder(folder, execution);
    for (const GalleryFigure* const figure : chosen) builder.plan(*figure);
    builder.drawAll();
    builder.writeIndexes(gallery);
    builder.report(std::ssize(chosen));
}

}  // namespace whorl

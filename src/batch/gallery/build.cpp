#include <fmt/format.h>

#include <condition_variable>
#include <mutex>

#include "batch/gallery/folder.hpp"
#include "batch/gallery/gallery.hpp"
#include "batch/pictures/draw.hpp"
#include "batch/tiles/tiling.hpp"
#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "query/answers/pixels.hpp"
#include "query/options/simulations.hpp"
#include "system/delivery.hpp"
#include "system/files.hpp"
#include "text/latex.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

struct Task {
    const GalleryFigure* figure;
    const GalleryFile* file;
    Job job;
    std::vector<std::string> claims;
    double bytes;
    Cell cells;
};

class Builder {
public:
    Builder(const fs::path& folder, const Simulator& simulator, const Execution& execution)
        : folder_(folder), simulator_(sharing(simulator)), execution_(execution), progress_(execution, "drawing") {}

    /// Finds what is out of date, and throws if anything is in the way.
    void plan(const std::vector<const GalleryFigure*>& figures) {
        const FolderLock lock(folder_);
        const Ledger ledger(folder_);
        std::map<std::string, std::vector<std::string>> allClaims{{indexBatch, {pageName, latexName}}};
        for (const GalleryFigure* const figure : figures) {
            for (const auto& [name, file] : filesOf(*figure)) {
                if (ledger.isCurrent(name, stampOf(*file))) continue;
                const Job job = readJob(file->recipe, simulator_);
                const Subject* const subject = partOf<Subject>(job);
                std::vector<std::string> claims{name};
                if (name.ends_with(".dzi"))
                    std::ranges::copy(companionsOfDeepZoom(folder_, name), std::back_inserter(claims));
                if (name.ends_with(".tex")) claims.push_back(drawingOf(name).string());
                allClaims[name] = claims;
                tasks_.push_back({figure, file, job, claims, memoryToDraw(job),
                                  subject != nullptr ? sceneOf(*subject).region.end : unbounded});
            }
        }
        ledger.requireFree(allClaims, execution_);
        simulator_ = {};
    }

    /// The longest tasks start first, so that no thread is left alone with one at the end.
    void drawAll() {
        std::ranges::stable_sort(tasks_, std::greater(), &Task::cells);
        room_ = tasks_.empty() ? 0 : availableMemory();
        parallelFor(std::ssize(tasks_), threadCount(execution_), [&](std::int64_t index, int) {
            run(tasks_[index]);
            tasks_[index].job = {};  // and with its last job, what is known of a game
        });
    }

    void report(std::int64_t figures) const {
        std::vector<std::string> reasons;
        for (const auto& [name, reason] : failures_) reasons.push_back(fmt::format("{}: {}", name, reason));
        if (!reasons.empty())
            throw Error(fmt::format("{} of {} failed; {}", failures_.size(), counted(figures, "figure"),
                                    joined(reasons, "; ")));
        note(execution_, fmt::format("drew {} for {}; see {}", counted(std::ssize(tasks_), "file"),
                                     counted(figures, "figure"), (folder_ / pageName).string()));
    }

private:
    void run(const Task& task) {
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [&] { return running_ == 0 || task.bytes <= room_; });
        room_ -= task.bytes;
        ++running_;
        lock.unlock();
        try {
            deliver(task);
            lock.lock();
        } catch (const std::exception& error) {
            lock.lock();
            failures_.emplace(task.figure->name,
                              dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what());
        }
        room_ += task.bytes;
        --running_;
        freed_.notify_all();
        progress_.reach(static_cast<double>(++done_) / static_cast<double>(tasks_.size()));
    }

    void deliver(const Task& task) {
        Delivery delivery(folder_, task.file->path, task.claims, {.force = execution_.force});
        const fs::path path = delivery.draft() / task.file->path;
        const auto asDelivered = [&](std::string_view message) {
            return replaced(std::string(message), (delivery.draft() / "").string(), (folder_ / "").string());
        };
        try {
            makeFolder(path.parent_path());
            draw(task.job, task.file->recipe, path,
                 {execution_.threads, {}, [&](std::string_view message) { pass(task, asDelivered(message)); }});
        } catch (const Error& error) {
            throw Error(asDelivered(error.what()));
        }
        delivery.commit(stampOf(*task.file));
    }

    /// Advice about a figure is given once, not for each of its files.
    void pass(const Task& task, std::string_view message) {
        const std::scoped_lock lock(mutex_);
        if (task.file == task.figure->downloads.data())
            note(execution_, fmt::format("{}: {}", task.figure->name, message));
    }

    const fs::path& folder_;
    Simulator simulator_;
    const Execution& execution_;
    std::vector<Task> tasks_;
    std::mutex mutex_;  // guards the rest
    std::condition_variable freed_;
    Progress progress_;
    double room_ = 0;
    int running_ = 0;
    std::int64_t done_ = 0;
    std::map<std::string, std::string> failures_;
};

}  // namespace

void buildGallery(const Gallery& gallery, const fs::path& folder, const std::string& only, const Simulator& simulator,
                  const Execution& execution) {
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
    removeAbandonedDrafts(folder);
    Builder builder(folder, simulator, execution);
    builder.plan(chosen);
    builder.drawAll();
    writeIndexes(gallery, folder, execution);
    for (const GalleryFigure* const figure : chosen) {
        const std::string lacking =
            latex::lackingIn((figure->latex.empty() ? figure->caption : figure->latex) + ' ' + figure->credit);
        if (lacking.empty()) continue;
        note(execution, fmt::format("{}: pdflatex will show {} in the caption as codes; use LuaLaTeX, or the key latex",
                                    figure->name, inQuotes(lacking)));
    }
    builder.report(std::ssize(chosen));
}

}  // namespace whorl

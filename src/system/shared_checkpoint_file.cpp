// The games share one archive, in which each key starts with a hash of its game.
#include <mutex>

#include "system/ledger.hpp"
#include "whorl/archive.hpp"

namespace whorl {
namespace {

struct Whole {
    std::shared_ptr<Archive> archive;
    std::vector<std::string> keys;
    std::mutex mutex;
};

class Share final : public Archive {
public:
    explicit Share(std::shared_ptr<Whole> whole) : whole_(std::move(whole)) {}

    std::vector<std::string> open(const std::string& game) override {
        prefix_ = hashOfText(game) + ' ';
        std::vector<std::string> keys;
        for (const std::string& key : whole_->keys) {
            if (key.starts_with(prefix_)) keys.push_back(key.substr(prefix_.size()));
        }
        return keys;
    }

    std::optional<std::string> read(const std::string& key) override {
        const std::scoped_lock lock(whole_->mutex);
        return whole_->archive->read(prefix_ + key);
    }

    void write(const std::string& key, const std::string& body) override {
        const std::scoped_lock lock(whole_->mutex);
        whole_->archive->write(prefix_ + key, body);
    }

private:
    std::shared_ptr<Whole> whole_;
    std::string prefix_;
};

}  // namespace

std::function<std::shared_ptr<Archive>()> sharedCheckpointFile(const std::filesystem::path& path) {
    const std::shared_ptr<Whole> whole = std::make_shared<Whole>();
    whole->archive = checkpointFile(path);
    whole->keys = whole->archive->open("several games");
    return [whole] { return std::make_shared<Share>(whole); };
}

}  // namespace whorl

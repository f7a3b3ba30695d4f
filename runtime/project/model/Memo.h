#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace tsumiki {

/// Keeps what has been worked out from some data: one value of each type. Copies share their values, on any thread.
class Memo {
public:
    Memo() = default;
    /// Moving copies too, so that none is ever left unusable.
    Memo(const Memo&) = default;
    Memo& operator=(const Memo&) = default;

    /// The value that was last made, if that was for an equal `key`, or else what `make` returns. No thread waits for
    /// another's `make`. A value that holds a copy of the memo's owner would never be freed.
    template<typename Value, typename Key, typename Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) const
    {
        using Entry = std::pair<Key, Value>;
        auto entry = std::static_pointer_cast<const Entry>(find(typeid(Entry)));
        if (!entry || !(entry->first == key)) {
            entry = std::make_shared<const Entry>(key, make());
            keep(typeid(Entry), entry);
        }
        return {entry, &entry->second};
    }

private:
    struct Entries {
        std::mutex mutex;
        std::map<std::type_index, std::shared_ptr<const void>> byType;
    };

    std::shared_ptr<const void> find(std::type_index type) const;
    void keep(std::type_index type, std::shared_ptr<const void> entry) const;

    std::shared_ptr<Entries> m_entries = std::make_shared<Entries>();
};

} // namespace tsumiki

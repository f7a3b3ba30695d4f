#pragma once

#include "editor/finding/FoundPlace.h"

namespace tsumiki {

/// Every name and text of a project as it is at one moment, ready to be searched. What comes from a map is kept in its
/// memo, so the index after an edit costs only the files that changed.
class FindIndex {
public:
    struct Results {
        FoundPlaces best = {};
        qsizetype count = 0;
    };

    /// One row that can be found.
    struct Entry {
        struct Text {
            QString folded = {};
            /// What the row says where only this text has the words. With none, it is the row's own sentence.
            QString shown = {};
        };

        FoundPlace found = FoundPlace();
        std::vector<Text> texts = {};
    };
    using Entries = std::vector<Entry>;

    explicit FindIndex(const Project& project);

    /// The rows with a text that has every one of the words, whatever their letter case, width or kana type. Names come
    /// first, and the words in a row before the words apart.
    Results find(const QString& typed, qsizetype most) const;

private:
    std::vector<std::shared_ptr<const Entries>> m_parts;
};

} // namespace tsumiki

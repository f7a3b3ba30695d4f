#pragma once

#include "editor/edits/Region.h"

#include <QFutureWatcher>
#include <QImage>

namespace tsumiki {

struct StampName {
    QString text = {};
    /// The project's, rather than one of Tsumiki's.
    bool isOwn = true;

    bool operator==(const StampName&) const = default;
};

struct ListedStamp {
    StampName name;
    Result<Region> region;
    /// From above. Null for one that cannot be placed.
    QImage picture = {};
};

/// The project's stamps, and then Tsumiki's. They are read and pictured off the UI thread, and only while it is active.
class StampList : public QObject {
    Q_OBJECT

public:
    explicit StampList(Document& document);
    ~StampList() override { m_work.waitForFinished(); }

    void setActive(bool isActive);
    /// Until `changed`, they may be out of date.
    const std::vector<ListedStamp>& stamps() const { return m_stamps; }
    /// Null where there is none.
    const ListedStamp* find(const StampName& name) const;
    /// Returns once the list has every stamp as the project has it now. Their pictures may still be out of date.
    void catchUp();

Q_SIGNALS:
    void changed();

private:
    void outdate();
    void start();
    void finish();

    Document& m_document;
    std::vector<ListedStamp> m_stamps;
    QFutureWatcher<std::vector<ListedStamp>> m_work;
    /// Counts changes to the stamps' files.
    int m_revision = 0;
    int m_listedRevision = -1;
    /// None while no work is under way.
    std::optional<int> m_workingRevision;
    bool m_isActive = false;
    bool m_needsWork = true;
};

} // namespace tsumiki

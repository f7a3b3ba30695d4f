#include "editor/map/StampList.h"

#include "editor/edits/Stamps.h"
#include "editor/library/ShippedStamps.h"
#include "editor/widgets/MapPicture.h"
#include "project/model/StampFiles.h"

#include <QtConcurrentRun>

namespace tsumiki {
namespace {

constexpr int kStampPictureSide = 256;

/// As it would look in that project, which has no maps.
QImage pictureOfStamp(Project project, const Region& region, bool isOwn)
{
    project.maps[kFirstMapName] = Map(
        Map::Parts{.layers = core::Layers(core::Grid(region.bounds().width, region.bounds().depth, region.ground)),
                   .colours = region.map.colours()});
    return placeRegion(project, kFirstMapName, region, {.ground = region.ground, .isOwn = isOwn})
        ? pictureOfMap(project, project.maps.at(kFirstMapName), kStampPictureSide)
        : QImage();
}

std::vector<ListedStamp> stampsFor(const Project& project)
{
    std::vector<ListedStamp> stamps;
    for (const QString& name : stampNamesOf(project))
        stamps.push_back({{name}, stampNamed(project, name)});
    for (ShippedStamp& ours : shippedStamps())
        stamps.push_back({{ours.name, false}, std::move(ours.region)});
    for (ListedStamp& stamp : stamps) {
        if (stamp.region)
            stamp.picture = pictureOfStamp(project, *stamp.region, stamp.name.isOwn);
    }
    return stamps;
}

} // namespace

StampList::StampList(Document& document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] {
        ++m_revision;
        m_stamps.clear();
        outdate();
        Q_EMIT changed();
    });
    connect(&document, &Document::otherFilesChanged, this,
            [this](const QStringList& paths) { m_revision += std::ranges::any_of(paths, isStampPath) ? 1 : 0; });
    connect(&document, &Document::filesChanged, this, &StampList::outdate);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        // `catchUp` may have taken it already, and begun another.
        if (m_workingRevision && m_work.future().isFinished())
            finish();
    });
}

void StampList::setActive(bool isActive)
{
    m_isActive = isActive;
    start();
}

const ListedStamp* StampList::find(const StampName& name) const
{
    const auto found = std::ranges::find(m_stamps, name, &ListedStamp::name);
    return found == m_stamps.end() ? nullptr : &*found;
}

void StampList::catchUp()
{
    while (m_workingRevision && m_listedRevision != m_revision)
        finish();
}

void StampList::outdate()
{
    m_needsWork = true;
    start();
}

void StampList::start()
{
    if (!m_isActive || m_workingRevision || !std::exchange(m_needsWork, false))
        return;
    m_workingRevision = m_revision;
    const Project& project = m_document.project();
    m_work.setFuture(QtConcurrent::run(stampsFor, Project{project.settings, {}, project.files}));
}

void StampList::finish()
{
    std::vector<ListedStamp> stamps = m_work.result();
    const bool isCurrent = std::exchange(m_workingRevision, std::nullopt) == m_revision;
    start();
    if (!isCurrent)
        return;
    m_stamps = std::move(stamps);
    m_listedRevision = m_revision;
    Q_EMIT changed();
}

} // namespace tsumiki

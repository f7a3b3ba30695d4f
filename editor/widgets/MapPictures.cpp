#include "editor/widgets/MapPictures.h"

#include "editor/widgets/MapPicture.h"

#include <QtConcurrentRun>

#include <bit>

namespace tsumiki {
namespace {

constexpr int kShortestMapPicture = 32;
constexpr int kLongestMapPicture = 2048;

Json drawnSettingsOf(const Settings& settings)
{
    Json drawn = Json::array();
    for (const Material& material : settings.materials)
        drawn.push_back(toJson(material));
    for (const auto& [name, kind] : settings.kinds)
        drawn.push_back(Json::array({name, kind.radius, toJson(kind.appearance)}));
    for (const auto& [name, slot] : settings.meta.looks)
        drawn.push_back(toJson(slot));
    return drawn;
}

} // namespace

MapPictures::MapPictures(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &MapPictures::startNext);
    connect(&m_work, &QFutureWatcherBase::finished, this, &MapPictures::finish);
    connect(&document, &Document::opened, this, [this] {
        m_made.clear();
        m_requests.clear();
        m_editedAt.clear();
        m_asked.clear();
        m_shared.reset();
        outdateAll();
    });
    connect(&document, &Document::cellsChanged, this, &MapPictures::outdate);
    connect(&document, &Document::thingsChanged, this, &MapPictures::outdate);
    connect(&document, &Document::mapsChanged, this, [this](const QStringList& names) {
        for (const QString& name : names)
            outdate(name);
    });
    connect(&document, &Document::otherFilesChanged, this, [this](const QStringList& paths) {
        if (std::ranges::any_of(paths, [](const QString& path) { return !path.endsWith(".js"); }))
            outdateAll();
    });
    connect(&document, &Document::filesChanged, this, [this] {
        m_shared.reset();
        if (!m_asked.isEmpty())
            compareSettings();
    });
}

QImage MapPictures::of(const QString& map, int side)
{
    const auto wanted = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::clamp(side, kShortestMapPicture, kLongestMapPicture))));
    if (m_asked.isEmpty())
        compareSettings();
    m_asked.insert(map);
    const Picture* picture = m_made.object({map, wanted});
    if (picture && picture->madeAt >= std::max(m_editedAt.value(map), m_allEditedAt))
        return picture->image;

    if (m_making != std::pair(Key(map, wanted), m_edits)) {
        m_requests.removeIf([&](const Key& request) { return request.first == map; });
        m_requests.append({map, wanted});
        startNext();
    }
    for (int other = kLongestMapPicture; !picture && other >= kShortestMapPicture; other /= 2)
        picture = m_made.object({map, other});
    return picture ? picture->image : QImage();
}

void MapPictures::outdate(const QString& map)
{
    m_editedAt[map] = ++m_edits;
    m_pause.start();
    if (m_asked.remove(map))
        Q_EMIT changed(map);
}

void MapPictures::outdateAll()
{
    m_allEditedAt = ++m_edits;
    m_pause.start();
    for (const QString& map : std::exchange(m_asked, {}))
        Q_EMIT changed(map);
}

void MapPictures::compareSettings()
{
    Json drawn = drawnSettingsOf(m_document.project().settings);
    if (drawn == m_drawnSettings)
        return;
    m_drawnSettings = std::move(drawn);
    outdateAll();
}

void MapPictures::startNext()
{
    while (!m_making && !m_pause.isActive() && !m_requests.isEmpty()) {
        const Key key = m_requests.takeLast();
        const Map* map = m_document.map(key.first);
        if (!map)
            continue;
        if (const Project& project = m_document.project(); !m_shared)
            m_shared = std::make_shared<const Project>(Project{project.settings, {}, project.files});
        m_making = {key, m_edits};
        m_work.setFuture(QtConcurrent::run(
            [project = m_shared, copy = *map, side = key.second] { return pictureOfMap(*project, copy, side); }));
    }
}

void MapPictures::finish()
{
    const auto [key, begunAt] = *std::exchange(m_making, std::nullopt);
    const QImage image = m_work.result();
    m_made.insert(key, new Picture{image, begunAt}, image.sizeInBytes());
    startNext();
    Q_EMIT changed(key.first);
}

} // namespace tsumiki

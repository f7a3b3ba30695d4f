#include "editor/shell/ProjectPictures.h"

#include "editor/widgets/PictureIcons.h"
#include "project/compile/SolidForms.h"

#include <QtConcurrentRun>

namespace tsumiki {
namespace {

constexpr std::chrono::milliseconds kPauseBeforePictures{300};
/// More than a panel shows. The rest have been scrolled past.
constexpr qsizetype kMostWantedPictures = 64;

bool hasThumbnail(const QString& path)
{
    const AssetType type = typeByEnding(path);
    return path.startsWith(kSpriteFolder) || type == AssetType::Image || type == AssetType::Model;
}

} // namespace

ProjectPictures::ProjectPictures(Document& document) : m_document(document), m_maps(document), m_shapes(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseBeforePictures);
    connect(&m_pause, &QTimer::timeout, this, &ProjectPictures::startNext);
    connect(&m_sprite, &QFutureWatcherBase::finished, this, [this] { finish(m_sprite.result()); });
    connect(&m_maps, &MapPictures::changed, this, &ProjectPictures::changed);
    connect(&m_shapes, &KindPictures::changed, this, &ProjectPictures::changed);
    connect(&document, &Document::otherFilesChanged, this, &ProjectPictures::outdate);
    connect(&document, &Document::opened, this, [this] {
        m_files.clear();
        m_wanted.clear();
        m_pause.start();
    });
}

QIcon ProjectPictures::of(const NamedPart& part)
{
    if (part.what == Named::Map)
        return m_document.map(part.name) ? iconOf(m_maps.of(part.name, 2 * kSide)) : QIcon();
    return part.what == Named::Kind ? ofKind(part.name) : ofFile(pathOfNamed(part.what, part.name));
}

void ProjectPictures::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    Q_EMIT changed();
}

QIcon ProjectPictures::ofKind(const QString& name)
{
    const Project& project = m_document.project();
    const Kind* kind = project.settings.kinds.find(name);
    const Appearance drawn = kind ? defaultAppearanceOf(project, *kind) : Appearance();
    if (!drawn.sprite.isEmpty())
        return ofFile(spritePath(drawn.sprite));
    if (!drawn.model.isEmpty() || !drawn.texture.isEmpty())
        return ofFile(kAssetFolder + (drawn.model.isEmpty() ? drawn.texture : drawn.model));
    return iconOf(m_shapes.of(name));
}

QIcon ProjectPictures::ofFile(const QString& path)
{
    const Picture picture = m_files.value(path);
    if (!picture.sources.isEmpty() || !hasThumbnail(path) || (m_isPlaying && typeByEnding(path) == AssetType::Model))
        return picture.icon;
    m_wanted.removeAll(path);
    m_wanted << path;
    if (m_wanted.size() > kMostWantedPictures)
        m_wanted.removeFirst();
    if (!m_pause.isActive() && m_making.isEmpty())
        m_pause.start();
    return picture.icon;
}

QIcon ProjectPictures::iconOf(const QImage& picture)
{
    if (!m_icons.contains(picture.cacheKey()))
        m_icons.insert(picture.cacheKey(), new QIcon(squareIconOf(picture, kSide)));
    return *m_icons[picture.cacheKey()];
}

void ProjectPictures::outdate(const QStringList& paths)
{
    const QSet<QString> edited(paths.begin(), paths.end());
    for (Picture& picture : m_files) {
        if (std::ranges::any_of(picture.sources, [&](const QString& source) { return edited.contains(source); }))
            picture.sources.clear();
    }
    m_pause.start();
    Q_EMIT changed();
}

void ProjectPictures::startNext()
{
    if (!m_making.isEmpty() || m_wanted.isEmpty() || m_pause.isActive())
        return;
    m_making = m_wanted.takeLast();
    const Project& project = m_document.project();
    const QByteArray bytes = project.file(m_making).value_or(QByteArray());
    QStringList& sources = m_files[m_making].sources = {m_making};
    if (bytes.isEmpty())
        return finish({});
    if (!m_making.startsWith(kSpriteFolder))
        return m_assets.request(typeByEnding(m_making), bytes, this, std::bind_front(&ProjectPictures::finish, this));
    sources << kAssetFolder + readSprite(bytes).value_or(Sprite()).image;
    Project needed;
    needed.takeFiles(project, sources);
    m_sprite.setFuture(QtConcurrent::run(
        [needed = std::move(needed), name = nameAt(m_making)] { return pictureNamed(needed, name); }));
}

void ProjectPictures::finish(const QImage& picture)
{
    // Another project may have been opened meanwhile.
    if (const auto made = m_files.find(std::exchange(m_making, {})); made != m_files.end())
        made->icon = squareIconOf(picture, kSide);
    Q_EMIT changed();
    // Queued, since a picture that is known comes at once.
    QMetaObject::invokeMethod(this, &ProjectPictures::startNext, Qt::QueuedConnection);
}

} // namespace tsumiki

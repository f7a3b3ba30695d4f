#include "editor/assets/AssetModel.h"

#include "editor/widgets/Notice.h"

#include <QGuiApplication>
#include <QPainter>

namespace tsumiki {
namespace {

/// Square, so that names line up, and marked if the asset has a problem.
QIcon tile(const QImage& picture, bool hasProblem)
{
    QPixmap pixmap(Thumbnails::kSize);
    pixmap.fill(QColor(0x3c4250));
    QPainter painter(&pixmap);
    painter.drawImage(pixmap.rect().center() - picture.rect().center(), picture);
    if (hasProblem)
        iconOf(Severity::Error).paint(&painter, QRect({}, pixmap.size() / 3));
    painter.end();
    // A thousand are kept, and only a dense screen shows them at their full size.
    if (qGuiApp->devicePixelRatio() <= 1)
        pixmap = pixmap.scaled(pixmap.size() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

QHash<QString, QString> hashOfNotes(const Dictionary<QString>& notes)
{
    return {notes.begin(), notes.end()};
}

} // namespace

AssetType typeToShow(const Inspection& asset)
{
    return asset.breaks("corrupt") || asset.breaks("image-size") || asset.breaks("elements")
            || asset.breaks("font-size")
        ? AssetType::Unknown
        : asset.type;
}

AssetModel::AssetModel(AssetMonitor& monitor, Thumbnails& thumbnails, QObject* parent)
    : QAbstractListModel(parent), m_monitor(monitor), m_thumbnails(thumbnails), m_blank(tile({}, false))
{
    m_start.setSingleShot(true);
    connect(&m_start, &QTimer::timeout, this, &AssetModel::makeThumbnail);
    connect(&monitor.document(), &Document::opened, this, [this] { m_made.clear(); });
}

void AssetModel::update()
{
    const Audit& audit = m_monitor.audit();
    const Settings& settings = m_monitor.document().project().settings;
    const QHash<QString, QString> folders = hashOfNotes(settings.folders);
    const QHash<QString, QString> credits = hashOfNotes(settings.credits);
    const QHash<QString, QString> licences = hashOfNotes(settings.licences);
    std::vector<Asset> assets;
    assets.reserve(audit.assets.size());
    for (const auto& [name, asset] : audit.assets) {
        assets.push_back({.name = name,
                          .type = asset.type,
                          .size = asset.cost.bytes,
                          .hasProblem = !asset.problems.empty(),
                          .isUnused = audit.unused.contains(name),
                          .folder = folders.value(name).trimmed(),
                          .credit = credits.value(name),
                          .licence = licences.value(name)});
    }
    const bool hasSameFiles = std::ranges::equal(assets, m_assets, {}, &Asset::name, &Asset::name);
    if (!hasSameFiles)
        beginResetModel();
    m_assets = std::move(assets);
    if (!hasSameFiles)
        endResetModel();
    else if (!m_assets.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

QModelIndex AssetModel::indexOf(const QString& name) const
{
    const auto found = std::ranges::lower_bound(m_assets, name, std::less(), &Asset::name);
    return found != m_assets.end() && found->name == name ? index(static_cast<int>(found - m_assets.begin()))
                                                          : QModelIndex();
}

QStringList AssetModel::folders() const
{
    QStringList names;
    for (const Asset& asset : m_assets) {
        if (!asset.folder.isEmpty())
            names << asset.folder;
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

int AssetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_assets.size());
}

QVariant AssetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Asset& asset = m_assets[index.row()];
    if (role == Qt::DisplayRole)
        return asset.name;
    if (role == Qt::DecorationRole)
        return iconOf(asset);
    // A tool tip would take a name for markup.
    if (role == Qt::ToolTipRole)
        return fill("<nobr>%1, %2</nobr>", asset.name.toHtmlEscaped(), sizeText(asset.size));
    return {};
}

QIcon AssetModel::iconOf(const Asset& asset) const
{
    const Thumbnail* made = m_made.object(asset.name);
    const auto file = m_monitor.assets().find(asset.name);
    const bool isGone = file == m_monitor.assets().end();
    const bool isCurrent = made && !isGone && made->bytes.constData() == file->second.constData()
        && made->hasProblem == asset.hasProblem;
    if (!isCurrent && !isGone && !m_asked.contains(asset.name)) {
        if (m_asked.isEmpty())
            m_start.start();
        m_asked << asset.name;
    }
    return made ? made->icon : m_blank;
}

void AssetModel::makeThumbnail()
{
    const QString name = m_asked.first();
    const auto asset = m_monitor.audit().assets.find(name);
    const auto file = m_monitor.assets().find(name);
    const bool isThere = asset != m_monitor.audit().assets.end() && file != m_monitor.assets().end();
    const QByteArray bytes = file == m_monitor.assets().end() ? QByteArray() : file->second;
    const bool hasProblem = indexOf(name).isValid() && m_assets[indexOf(name).row()].hasProblem;
    const auto finish = [=, this](const QImage& picture) {
        finishThumbnail(name, {bytes, hasProblem, tile(picture, hasProblem)});
    };
    if (const AssetType type = isThere ? typeToShow(asset->second) : AssetType::Unknown; type == AssetType::Unknown)
        finish({});
    else
        m_thumbnails.request(type, bytes, this, finish);
}

void AssetModel::finishThumbnail(const QString& name, Thumbnail made)
{
    m_made.insert(name, new Thumbnail(std::move(made)));
    for (const QString& asked : std::exchange(m_asked, {})) {
        if (const QModelIndex place = indexOf(asked); place.isValid())
            Q_EMIT dataChanged(place, place, {Qt::DecorationRole});
    }
}

} // namespace tsumiki

#include "importers/fit/SideFiles.h"

#include <QRegularExpression>
#include <QUrl>

namespace tsumiki {
namespace {

constexpr int kMostFolders = 500;
constexpr int kMostFiles = 20'000;

/// How many parts at the end of two paths agree.
int sharedTail(const QString& a, const QString& b)
{
    QStringList partsA = a.toLower().split('/');
    QStringList partsB = b.toLower().split('/');
    int count = 0;
    while (!partsA.isEmpty() && !partsB.isEmpty() && partsA.takeLast().trimmed() == partsB.takeLast().trimmed())
        ++count;
    return count;
}

} // namespace

SideFiles::SideFiles(const QString& modelPath)
    : m_folder(QFileInfo(modelPath).absoluteDir().canonicalPath()), m_roots{m_folder.path()}
{
    // The folder above is not the model's to read from, but a pack keeps its textures beside its folders of models.
    static const QRegularExpression forTextures(R"(\A(tex|textures?|images?|maps|materials?|skins?|テクスチャ)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression forModels(R"(\A(models?|mesh(es)?|source|fbx|obj|dae|gltf|glb)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    QDir above = m_folder;
    for (int level = 0; level < 3 && (level == 0 || forModels.match(above.dirName()).hasMatch()); ++level) {
        const bool isPack = forModels.match(above.dirName()).hasMatch();
        if (!above.cdUp())
            break;
        if (isPack)
            m_roots << above.path();
        for (const QString& name :
             above.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks).filter(forTextures))
            m_roots << above.filePath(name);
    }
}

QString SideFiles::find(const QString& name)
{
    const QString plain = name.trimmed().replace('\\', '/');
    QString path = lookUp(plain);
    if (path.isEmpty())
        path = lookUp(QUrl::fromPercentEncoding(plain.toUtf8()).replace('\\', '/'));
    if (!path.isEmpty() && !m_found.contains(path))
        m_found << path;
    return path;
}

QStringList SideFiles::images() const
{
    QStringList images;
    for (const QString& root : m_roots)
        images << filesUnder(root);
    images.removeIf([](const QString& path) { return typeByEnding(path) != AssetType::Image; });
    images.removeDuplicates();
    return images;
}

QString SideFiles::lookUp(const QString& relativePath)
{
    if (const QFileInfo exact(m_folder.filePath(relativePath)); exact.isFile() && isInPack(exact.canonicalFilePath()))
        return exact.canonicalFilePath();
    if (!m_listing) {
        m_listing.emplace();
        for (const QString& root : m_roots)
            *m_listing << filesUnder(root);
    }
    QString best;
    int bestTail = 0;
    for (const QString& path : *m_listing) {
        if (const int tail = sharedTail(path, relativePath); tail > bestTail) {
            best = path;
            bestTail = tail;
        }
    }
    return best;
}

bool SideFiles::isInPack(const QString& path) const
{
    return std::any_of(m_roots.begin(), m_roots.end(),
                       [&](const QString& root) { return path.startsWith(root + '/'); });
}

AssetType typeOfSource(const QString& path)
{
    static const QHash<QString, AssetType> sources{{"aseprite", AssetType::Image},
                                                   {"ase", AssetType::Image},
                                                   {"vox", AssetType::Model},
                                                   {"vrm", AssetType::Model}};
    return sources.value(QFileInfo(path).suffix().toLower(), typeByEnding(path));
}

QStringList filesUnder(const QString& folder)
{
    // The nearest come first. Links are not followed, so nothing outside is reached.
    QStringList folders{folder};
    QStringList files;
    for (qsizetype next = 0; next < std::min<qsizetype>(folders.size(), kMostFolders) && files.size() < kMostFiles;
         ++next) {
        for (const QFileInfo& entry :
             QDir(folders[next]).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            (entry.isDir() ? folders : files) << entry.filePath();
    }
    return files;
}

} // namespace tsumiki

#pragma once

#include <QThreadPool>

#include <deque>
#include <map>

class QImage;

namespace tsumiki {

/// By their numbers.
using PartList = std::vector<int>;

/// A file of a page or of its packs.
struct StoredPart {
    /// For messages.
    QString name;
    /// Of what it holds before it is deflated.
    QByteArray digest;
    QByteArray bytes;
    bool isDeflated = false;
};

/// One of our own files, from the program's resources.
QByteArray embeddedFile(const QString& path);
QByteArray imageFile(const QImage& image, const char* format, int quality = -1);
/// As zlib's stream.
QByteArray deflated(const QByteArray& bytes);

/// Numbers a page's files, and deflates them meanwhile on other threads.
class PageParts {
public:
    enum class Deflating { WhereItPays, Always };

    /// Equal bytes are stored once.
    int add(const QString& name, const QByteArray& bytes, Deflating deflating = Deflating::WhereItPays);
    std::vector<StoredPart> finish();

private:
    std::map<std::pair<QByteArray, Deflating>, int> m_numbers;
    /// Its items stay where they are while the threads work on them.
    std::deque<StoredPart> m_parts;
    QThreadPool m_threads;
};

} // namespace tsumiki

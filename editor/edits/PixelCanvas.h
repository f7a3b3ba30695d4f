#pragma once

#include "editor/document/Document.h"
#include "editor/edits/BandedPng.h"

#include <QFutureWatcher>

namespace tsumiki {

/// One of a project's images, open for drawing. It follows the document through undo and reloads, and differs from it
/// only between `setPixel` and `commit`.
class PixelCanvas : public QObject {
    Q_OBJECT

public:
    explicit PixelCanvas(Document& document);

    /// An empty name closes it. A large image is read off this thread.
    void open(const QString& asset);
    const QString& asset() const { return m_asset; }
    bool isLoading() const { return m_isLoading; }
    /// Whether it may be drawn on.
    bool isReady() const { return !m_isLoading && !m_isStoring && !image().isNull(); }
    /// ARGB32. Null where the asset is missing or cannot be read.
    const QImage& image() const { return m_loaded.image; }
    /// The commonest ones that it had when it was read, in the order of a palette, and then those that were noted.
    const QList<QRgb>& colours() const { return m_loaded.colours; }
    void noteColour(QRgb colour);

    /// `point` lies inside the image.
    void setPixel(QPoint point, QRgb colour);
    /// Takes back all since the last commit.
    void revert();
    /// Makes all since the last commit one undo step, unless no pixel differs. What is refused is taken back.
    Result<> commit(const QString& undoText);

    /// Runs the compression of very many rows off this thread, and gives nothing if the user cancels.
    std::function<std::optional<BandedPng>(const std::function<BandedPng()>& work)> runLongWork;

Q_SIGNALS:
    /// It has been read anew.
    void replaced();

private:
    struct Loaded {
        QByteArray bytes = {};
        QImage image = {};
        BandedPng png = BandedPng();
        QList<QRgb> colours = {};
    };

    static Loaded load(const QByteArray& bytes);
    QByteArray bytesInDocument() const;
    void follow();
    void take(Loaded loaded);
    std::vector<int> changedRows() const;
    std::optional<BandedPng> compressed(const std::vector<int>& rows);

    Document& m_document;
    QString m_asset;
    Loaded m_loaded;
    /// The rows that have been touched since the last commit, as they were.
    std::map<int, QByteArray> m_rowsBefore;
    QFutureWatcher<Loaded> m_work;
    bool m_isLoading = false;
    bool m_isStoring = false;
};

} // namespace tsumiki

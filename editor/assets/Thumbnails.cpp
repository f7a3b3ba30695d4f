#include "editor/assets/Thumbnails.h"

#include "editor/assets/FontSample.h"
#include "editor/assets/Showcase.h"
#include "editor/assets/Waveform.h"
#include "importers/check/ImageCheck.h"

#include <QtConcurrentRun>

namespace tsumiki {
namespace {

QImage pictureOf(AssetType type, const QByteArray& bytes)
{
    if (type == AssetType::Sound)
        return waveformOf(bytes, Thumbnails::kSize);
    if (type == AssetType::Font)
        return fontSampleOf(bytes, {"Aaあ"}, Thumbnails::kSize);
    ImageFile file(bytes);
    if (file.size().isEmpty() || imageSizeProblem(file.size() / 2))
        return {};
    const QImage image = file.decode();
    const bool isEnlarged = std::max(image.width(), image.height()) < Thumbnails::kSize.width();
    return image.isNull() ? image
                          : image.scaled(Thumbnails::kSize, Qt::KeepAspectRatio,
                                         isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
}

} // namespace

Thumbnails::Thumbnails()
{
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] { finish(m_work.result()); });
}

void Thumbnails::request(AssetType type, const QByteArray& bytes, QObject* receiver,
                         std::function<void(const QImage&)> use)
{
    if (type == AssetType::Model)
        return m_games.request(qHash(bytes), showcaseOf(type, bytes),
                               {.size = kSize, .camera = CameraPose{{2.3F, 1.8F, 4}, {}, 36}}, receiver,
                               std::move(use));
    if (const QImage* made = m_made.object(qHash(bytes)))
        return use(*made);
    m_waiting.push_back({type, bytes, receiver, std::move(use)});
    if (m_waiting.size() == 1)
        startNext();
}

void Thumbnails::startNext()
{
    const Request& next = m_waiting.front();
    if (const QImage* made = m_made.object(qHash(next.bytes)))
        finish(QImage(*made));

    else
        m_work.setFuture(QtConcurrent::run(pictureOf, next.type, next.bytes));
}

void Thumbnails::finish(const QImage& picture)
{
    const Request done = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_made.insert(qHash(done.bytes), new QImage(picture));
    if (!m_waiting.empty())
        startNext();
    if (done.receiver)
        done.use(picture);
}

} // namespace tsumiki

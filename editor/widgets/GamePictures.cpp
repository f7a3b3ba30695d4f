#include "editor/widgets/GamePictures.h"

namespace tsumiki {

void GamePictures::request(size_t key, Project project, const View& view, QObject* receiver,
                           std::function<void(const QImage&)> use)
{
    if (const QImage* made = m_made.object(key))
        return use(*made);
    m_waiting.push_back({key, std::move(project), view, receiver, std::move(use)});
    if (m_waiting.size() == 1)
        startNext();
}

void GamePictures::startNext()
{
    const Request& next = m_waiting.front();
    if (const QImage* made = m_made.object(next.key))
        return finish(QImage(*made));
    if (!m_session || m_session->fault()) {
        m_session = std::make_unique<Session>(Session::Mode::Play);
        // Queued, because the next request may replace the session.
        connect(
            m_session.get(), &Session::failed, this,
            [this] {
                if (!m_waiting.empty() && m_session->fault())
                    finish({});
            },
            Qt::QueuedConnection);
        connect(
            m_session.get(), &Session::frameReady, this,
            [this] {
                if (!m_camera)
                    m_camera = std::make_unique<StillCamera>();
                finish(m_camera->photograph(*m_session, m_waiting.front().view.size));
            },
            Qt::QueuedConnection);
    }
    m_session->load(next.project);
    m_session->warmUp(next.project);
    m_session->advance(0, {}, next.view);
}

void GamePictures::finish(const QImage& picture)
{
    const Request done = std::move(m_waiting.front());
    m_waiting.pop_front();
    // A game that is not trusted yet may be by the next time.
    if (const std::optional<Fault>& fault = m_session->fault(); !fault || !fault->needsTrust)
        m_made.insert(done.key, new QImage(picture));
    if (!m_waiting.empty())
        startNext();
    if (done.receiver)
        done.use(picture);
}

} // namespace tsumiki

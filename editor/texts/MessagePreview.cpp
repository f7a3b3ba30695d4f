#include "editor/texts/MessagePreview.h"

#include "desktop/render/GameView.h"
#include "desktop/render/OverlayView.h"
#include "desktop/render/StillWindow.h"
#include "editor/widgets/Viewport.h"
#include "editor/widgets/WhileShown.h"

#include <QPushButton>
#include <QQuickItem>
#include <QVBoxLayout>

namespace tsumiki {
namespace {

/// In ticks. A message of that age has been typed out.
constexpr int kAgeOfPreview = 1'000'000;
/// No game is played in a narrower view than a phone's.
constexpr int kPhoneWidth = 360;

} // namespace

MessagePreview::MessagePreview(Document& document)
    : m_document(document), m_nextPage(new QPushButton), m_presentWhenShown(whileShown(this, [this] { present(); }))
{
    setObjectName("messagePreview");
    m_nextPage->setObjectName("next-page");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_nextPage);
    m_status.step = kAgeOfPreview;
    connect(m_nextPage, &QPushButton::clicked, this, &MessagePreview::turnPage);
    const auto dropLooks = [this] { m_looks = nullptr; };
    connect(&document, &Document::opened, this, dropLooks);
    connect(&document, &Document::otherFilesChanged, this, dropLooks);
    m_presentWhenShown();
}

MessagePreview::~MessagePreview() = default;

void MessagePreview::showSpeech(std::optional<player::Speech> speech)
{
    if (speech)
        speech->age = kAgeOfPreview;
    m_status.eventOverlay.speech = std::move(speech);
    m_presentWhenShown();
}

void MessagePreview::takeLooks()
{
    GameView& view = m_viewport->view();
    const Meta& meta = m_document.project().settings.meta;
    Project looks;
    looks.files = m_document.project().files;
    looks.settings.meta.theme = meta.theme;
    looks.settings.meta.font = meta.font;
    view.usePicturesOf(looks);
    m_overlayView.reset();
    m_still = std::make_unique<StillWindow>(looks, player::Status(), view.size(), StillScreen());
    m_overlayView = std::make_unique<OverlayView>(view, m_still->presenter().overlay(), kPhoneWidth);
    // As the rules give them: only those that the file has.
    const Json box = toJson(meta.box);
    m_status.eventOverlay.colours
        = {.box = box.value("color", ""), .text = box.value("text", ""), .frame = box.value("frame", "")};
}

void MessagePreview::present()
{
    if (!m_viewport) {
        m_viewport = new Viewport;
        m_viewport->setEnabled(false);
        m_viewport->view().rootObject()->setEnabled(false);
        static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_viewport, 1);
        connect(&m_viewport->view(), &GameView::resized, this, m_presentWhenShown);
    }
    const Meta& meta = m_document.project().settings.meta;
    const Json looks = Json::array({toJson(meta.theme), meta.font.value_or(QString()), toJson(meta.box)});
    if (std::exchange(m_looks, looks) != looks)
        takeLooks();
    player::Presenter& presenter = m_still->presenter();
    presenter.resize(m_overlayView->size().width(), m_overlayView->size().height());
    // A message that opens at another step is another message, and begins at its first page.
    m_status.step = kAgeOfPreview + (m_status.step + 1) % 2;
    presenter.noteFrame(m_status, player::Cause::Still);
    m_nextPage->setText(tr("Next page"));
    m_nextPage->setEnabled(presenter.hasMorePages());
}

void MessagePreview::turnPage()
{
    player::Presenter& presenter = m_still->presenter();
    if (!presenter.hasMorePages())
        return present();
    // One press turns it, and the next finishes its typing.
    presenter.readOn();
    presenter.readOn();
    m_nextPage->setText(presenter.hasMorePages() ? tr("Next page") : tr("First page"));
}

} // namespace tsumiki

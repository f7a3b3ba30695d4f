#include "ManualWindow.h"

#include "Actions.h"
#include "Layouts.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace tsumiki {
namespace {

constexpr int kManualWidth = 900;
constexpr int kWidestPicture = kManualWidth - 100;

/// Gives Qt's Markdown the spacing, picture sizes and links to headings that a repository's site would.
class PageBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(":/manual/" + name.fileName());
        const qreal shrink = std::max(static_cast<qreal>(picture.width()) / kWidestPicture, 1.0);
        picture
            = picture.scaledToWidth(qRound(picture.width() / shrink * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType) override
    {
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        document()->setDocumentMargin(24);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                rule(*table);
        }
        static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
        QTextBlock wanted;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0)
                continue;
            format.setTopMargin(format.headingLevel() > 1 ? 18 : 0);
            format.setBottomMargin(8);
            QTextCursor(block).setBlockFormat(format);
            if (block.text().toLower().remove(punctuation).replace(' ', '-') == name.fragment())
                wanted = block;
        }
        if (wanted.isValid()) {
            // Layout is lazy, and the scroll bar reaches only as far as it has come.
            QAbstractTextDocumentLayout* layout = document()->documentLayout();
            verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()) - viewport()->height());
            verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(wanted).top()));
        }
    }

private:
    void rule(QTextTable& table) const
    {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorderBrush(palette().color(QPalette::Disabled, QPalette::Text));
        format.setCellPadding(5);
        format.setBottomMargin(8);
        table.setFormat(format);
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_browser(new PageBrowser)
{
    setWindowTitle(tr("Tsumiki manual"));
    resize(QSize(kManualWidth, 800).boundedTo(screen()->availableSize() * 0.9));
    m_browser->setAccessibleName(windowTitle());
    m_browser->setFrameShape(QFrame::NoFrame);
    QAction* back = makeAction(this, "back", tr("Back"), QKeySequence::Back);
    QAction* contents = makeAction(this, "contents", tr("Contents"), Qt::ALT | Qt::Key_Home);
    back->setEnabled(false);
    connect(back, &QAction::triggered, m_browser, &QTextBrowser::backward);
    connect(contents, &QAction::triggered, this, [this] { showPage("README.md"); });
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    fillWith(this, column({toolRow({back, contents}), m_browser}, m_browser));
}

void ManualWindow::showPage(const QString& page)
{
    m_browser->setSource("qrc:/manual/" + page);
    show();
    raise();
    activateWindow();
}

} // namespace tsumiki

#include "editor/help/ManualWindow.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "project/model/Wording.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QRegularExpression>
#include <QResource>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace tsumiki {
namespace {

constexpr int kManualWidth = 900;
constexpr int kWidestPicture = kManualWidth - 100;

/// The path of that page in `language`, or of the English one where there is no other.
QString pageIn(Language language, QString path)
{
    const QString english = path.replace(".ja.md", ".md");
    const QString japanese = english.chopped(2) + "ja.md";
    return language == Language::Japanese && QFile::exists(':' + japanese) ? japanese : english;
}

QList<QTextBlock> headingsOf(const QTextDocument& document)
{
    QList<QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            headings << block;
    }
    return headings;
}

/// What a link to each heading has after its `#`, as a repository's site spells it.
QStringList anchorsOf(const QTextDocument& document)
{
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList anchors;
    for (const QTextBlock& heading : headingsOf(document))
        anchors << heading.text().toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

QStringList anchorsOfPage(const QString& path)
{
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(QResource(path).uncompressedData()));
    return anchorsOf(document);
}

/// The same place in the page of another language. Both have the same headings, in the same order.
QUrl linkIn(Language language, const QUrl& link)
{
    QUrl translated = link;
    translated.setPath(pageIn(language, link.path()));
    if (link.hasFragment() && translated != link)
        translated.setFragment(
            anchorsOfPage(translated.path()).value(anchorsOfPage(link.path()).indexOf(link.fragment())));
    return translated;
}

/// Gives Qt's Markdown the spacing, picture sizes and links to headings that a repository's site would.
class PageBrowser : public QTextBrowser {
public:
    PageBrowser()
    {
        setOpenExternalLinks(true);
        // Going back loads a page without `doSetSource`.
        connect(this, &QTextBrowser::sourceChanged, this, &PageBrowser::applyStyle);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(":/manual/pictures/" + name.fileName());
        const qreal shrink = std::max(static_cast<qreal>(picture.width()) / kWidestPicture, 1.0);
        picture
            = picture.scaledToWidth(qRound(picture.width() / shrink * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType) override
    {
        QUrl link = source().resolved(name);
        // A page that is only in English links to English ones, so it is left in the language that it was reached in.
        const QString path = source().path();
        if (pageIn(Language::Japanese, path) != pageIn(Language::English, path))
            m_language = path.endsWith(".ja.md") ? Language::Japanese : Language::English;
        else if (!path.isEmpty())
            link = linkIn(m_language, link);
        QTextBrowser::doSetSource(link, QTextDocument::MarkdownResource);

        const qsizetype wanted = anchorsOf(*document()).indexOf(link.fragment());
        if (wanted >= 0)
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(headingsOf(*document()).at(wanted)).top()));
    }

private:
    void applyStyle()
    {
        document()->setDocumentMargin(24);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                rule(*table);
        }
        for (const QTextBlock& heading : headingsOf(*document())) {
            QTextBlockFormat format = heading.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 18 : 0);
            format.setBottomMargin(8);
            QTextCursor(heading).setBlockFormat(format);
        }
        // Layout is lazy, and the scroll bar reaches only as far as it has come.
        const int height = qRound(document()->documentLayout()->documentSize().height());
        verticalScrollBar()->setMaximum(std::max(height - viewport()->height(), 0));
    }

    void rule(QTextTable& table) const
    {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorderBrush(palette().color(QPalette::Disabled, QPalette::Text));
        format.setCellPadding(5);
        format.setBottomMargin(8);
        table.setFormat(format);
    }

    /// Of the last page that was shown and exists in both.
    Language m_language = currentLanguage();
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
    m_browser->setSource(linkIn(currentLanguage(), QUrl("qrc:/manual/" + page)));
    show();
    raise();
    activateWindow();
}

} // namespace tsumiki

#include "widgets/help/Manual.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QResource>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace defilade {
namespace {

constexpr int pictureWidth = 680;

QString textOf(const QString& file)
{
    return QString::fromUtf8(QResource(":/docs/" + file).uncompressedData());
}

/// The name by which a link reaches a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression marks(R"([^\w\- ])");
    return heading.toLower().remove(marks).replace(' ', '-');
}

/// Qt sets Markdown tight, with pictures at their full size.
void setOut(QTextDocument& page, const QColor& rule)
{
    page.setDocumentMargin(18);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.previous().isValid() ? 20 : 0);
            format.setBottomMargin(8);
            cursor.setBlockFormat(format);
        }
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.isImageFormat())
                continue;
            const QUrl name(range.format.toImageFormat().name());
            const QImage picture(":/docs/" + name.path());
            page.addResource(QTextDocument::ImageResource, name,
                             picture.width() > pictureWidth
                                 ? picture.scaledToWidth(pictureWidth, Qt::SmoothTransformation)
                                 : picture);
        }
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(rule);
            format.setCellSpacing(0);
            format.setCellPadding(4);
            format.setTopMargin(8);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    page.markContentsDirty(0, page.characterCount());
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowTitle(tr("Defilade manual"));
    setObjectName("manual-window");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setWordWrap(true);
    m_pages->setSpacing(2);
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    for (const QString& file : QDir(":/docs").entryList({"*.md"})) {
        auto* item = new QListWidgetItem(textOf(file).section('\n', 0, 0).remove('#').trimmed());
        item->setData(Qt::UserRole, file);
        m_pages->insertItem(file == "manual.md" ? 0 : m_pages->count(), item);
    }
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            showPage(item->data(Qt::UserRole).toString());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::search);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_text->moveCursor(QTextCursor::Start);
        search();
    });

    auto* grid = new QGridLayout(this);
    for (QWidget* side : std::array<QWidget*, 2>{m_search, m_pages})
        side->setFixedWidth(220);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_pages, 1, 0);
    grid->addWidget(m_text, 0, 1, 2, 1);
    resize(1020, 680);
    m_pages->setCurrentRow(0);
}

void Manual::showPage(const QString& file)
{
    m_text->setMarkdown(textOf(file));
    setOut(*m_text->document(), palette().mid().color());
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void Manual::follow(const QUrl& link)
{
    if (link.scheme().startsWith("http")) {
        QDesktopServices::openUrl(link);
        return;
    }
    for (int row = 0; row < m_pages->count(); ++row)
        if (m_pages->item(row)->data(Qt::UserRole) == link.path()) {
            m_search->clear();
            m_pages->setCurrentRow(row);
        }
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            m_text->moveCursor(QTextCursor::End); // so that the heading comes to rest at the top
            m_text->setTextCursor(QTextCursor(block));
        }
}

void Manual::search()
{
    const QString words = m_search->text();
    for (int row = 0; row < m_pages->count(); ++row)
        m_pages->setRowHidden(
            row,
            !textOf(m_pages->item(row)->data(Qt::UserRole).toString()).contains(words, Qt::CaseInsensitive));
    if (words.isEmpty() || m_text->find(words))
        return;
    for (int step = 1; step <= m_pages->count(); ++step)
        if (const int row = (m_pages->currentRow() + step) % m_pages->count(); !m_pages->isRowHidden(row)) {
            m_pages->setCurrentRow(-1);
            m_pages->setCurrentRow(row);
            return;
        }
}

} // namespace defilade

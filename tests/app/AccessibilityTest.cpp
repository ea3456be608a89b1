#include "tests/support/Tour.h"

#include <QLabel>

#include <QRegularExpression>

using namespace defilade;
using namespace defilade::test;

namespace {

/// Parts of one of Qt's controls, such as a spin box's text field, are named through that control.
bool isPartOfAnother(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    return widget.focusProxy() || widget.objectName().startsWith("qt_") ||
           parent->inherits("QAbstractItemView") || parent->inherits("QTabBar") ||
           parent->inherits("QLineEdit");
}

bool isControl(const QWidget& widget)
{
    const bool takesInput = (widget.focusPolicy() & Qt::TabFocus) || widget.inherits("QAbstractButton") ||
                            widget.inherits("QComboBox") || widget.inherits("QAbstractItemView");
    const bool onlyHoldsOthers = widget.inherits("QScrollArea") || widget.inherits("QTabBar");
    return widget.isVisible() && takesInput && !onlyHoldsOthers && !isPartOfAnother(widget);
}

/// What a screen reader calls it: its own name, its words, or those of its label.
QString nameOf(const QWidget& widget)
{
    if (!widget.accessibleName().isEmpty())
        return widget.accessibleName();
    if (widget.inherits("QAbstractButton") || widget.inherits("QLabel"))
        return widget.property("text").toString();
    if (widget.inherits("QGroupBox"))
        return widget.property("title").toString();
    for (const QLabel* label : widget.parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        if (label->buddy() == &widget)
            return label->text();
    return {};
}

/// The panel, bar or dialog within which Tab should go as one reads.
const QWidget* regionOf(const QWidget& widget)
{
    const QWidget* region = &widget;
    while (!region->isWindow() && !region->inherits("QDockWidget") && !region->inherits("QToolBar") &&
           !region->inherits("QSplitter"))
        region = region->parentWidget();
    return region;
}

/// A table leads to the fields in its cells by itself.
bool isInTable(const QWidget& widget)
{
    const QWidget* grandparent = widget.parentWidget()->parentWidget();
    return grandparent && grandparent->inherits("QTableView");
}

/// The stops of the Tab key. They make a ring, which in a dialog is read from the topmost.
QList<const QWidget*> tabStopsOf(const QWidget& window)
{
    QList<const QWidget*> stops;
    for (const QWidget* next = window.nextInFocusChain(); next != &window; next = next->nextInFocusChain())
        if (next->isVisible() && (next->focusPolicy() & Qt::TabFocus) && !next->focusProxy() &&
            !next->inherits("QScrollArea") && next->window() == &window && !isInTable(*next))
            stops << next;
    const auto height = [&](const QWidget* stop) { return stop->mapTo(&window, QPoint()).y(); };
    const auto topmost = std::ranges::min_element(stops, {}, height);
    if (window.inherits("QDialog"))
        std::ranges::rotate(stops, topmost);
    return stops;
}

/// Inward, down, along a row, or up to the head of a column further right.
bool readsOn(const QWidget& from, const QWidget& to)
{
    const QWidget* left = &from; // or the scrolling list that it is the end of
    for (const QWidget* outer = &from; outer && !outer->isAncestorOf(&to); outer = outer->parentWidget())
        if (outer->inherits("QScrollArea"))
            left = outer;
    const QRect a(left->mapToGlobal(QPoint()), left->size());
    const QRect b(to.mapToGlobal(QPoint()), to.size());
    return from.isAncestorOf(&to) || b.top() >= a.bottom() - 2 || b.left() >= a.right() - 2;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasANameAndTabGoesAsOneReads()
    {
        Editor editor;
        std::set<QString> faults;
        std::set<QString> names;
        tour(editor, [&](QWidget& shown, const QString&) {
            for (const QWidget* widget : shown.findChildren<QWidget*>()) {
                if (!isControl(*widget))
                    continue;
                names.insert(nameOf(*widget));
                if (!nameOf(*widget).contains(QRegularExpression("[A-Za-z]")))
                    faults.insert(describe(*widget) + " has no name");
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            std::map<const QWidget*, const QWidget*> lastIn;
            for (const QWidget* stop : tabStopsOf(shown)) {
                const QWidget* last = std::exchange(lastIn[regionOf(*stop)], stop);
                if (last && !readsOn(*last, *stop))
                    faults.insert("Tab goes back from " + describe(*last) + " to " + describe(*stop));
            }
        });
        QVERIFY(noneOf(faults));
        QVERIFY(names.size() > 200);
    }
};

WINDOW_TEST_MAIN(AccessibilityTest)
#include "AccessibilityTest.moc"

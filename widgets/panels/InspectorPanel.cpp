#include "widgets/panels/InspectorPanel.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/InspectorPage.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace defilade {
namespace {

class MapPage : public InspectorPage {
    Q_DECLARE_TR_FUNCTIONS(MapPage)
public:
    explicit MapPage(Session& edited) : InspectorPage(edited)
    {
        m_title = addTextRow(tr("Title"), [this](const QString& title) {
            alter(tr("Rename map"), &MapDetails::title, title);
        });
        m_interval->setSingleStep(1);
        m_interval->setSpecialValueText(tr("None"));
        form->addRow(tr("Contours"), m_interval);
        m_curvature->setToolTip(
            tr("Counts the earth's bulge in every sight line: 1.7 m at the middle of a 10 km line."));
        form->addRow(m_curvature);
        m_credits->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_credits->setWordWrap(false);
        form->addRow(m_credits);
        connect(m_interval, &HeightBox::valueChanged, this, [this] {
            alter(tr("Contour interval"), &MapDetails::contourInterval, m_interval->entered());
        });
        connect(m_curvature, &QCheckBox::clicked, this, [this](bool on) {
            session.apply(tr("Earth's curvature"), [&](Edit& edit) { edit.setCurvature(on); });
        });
    }

    bool applies() const override { return true; }

    void refresh() override
    {
        const Document& map = session.document();
        heading->setText(tr("Map, %L1 × %L2 km")
                             .arg(map.size().width().value / 1000)
                             .arg(map.size().height().value / 1000));
        display(*m_title, map.details().title);
        m_interval->display(map.details().contourInterval);
        showCredit();
        m_credits->setToolTip("<p>" + map.details().credits.join('\n').toHtmlEscaped().replace('\n', "<br>"));
        m_credits->setVisible(!map.details().credits.isEmpty());
        m_curvature->setChecked(map.terrain().hasCurvature());
    }

protected:
    void resizeEvent(QResizeEvent*) override { showCredit(); }

private:
    void showCredit()
    {
        m_credits->setText(fontMetrics().elidedText(session.document().details().credits.value(0),
                                                    Qt::ElideRight, width() - 20));
    }

    template <typename T>
    void alter(const QString& title, T MapDetails::* field, const T& value)
    {
        MapDetails details = session.document().details();
        details.*field = value;
        session.apply(title, [&](Edit& edit) { edit.setDetails(details); });
    }

    QLabel* m_credits = noteLabel({});
    QLineEdit* m_title;
    HeightBox* m_interval = new HeightBox(tr("Contour interval"));
    QCheckBox* m_curvature = new QCheckBox(tr("Earth's curvature"));
};

class UnitPage : public InspectorPage {
    Q_DECLARE_TR_FUNCTIONS(UnitPage)
public:
    explicit UnitPage(Session& edited) : InspectorPage(edited)
    {
        m_range->setRange(int(shortestArcRange.value), int(longestArcRange.value));
        m_range->setSingleStep(50);
        m_range->setSuffix(tr(" m"));
        m_range->setKeyboardTracking(false);
        form->addRow(tr("Type"), m_type);
        form->addRow(tr("Arcs at"), m_range);
        m_summary->setWordWrap(false);
        form->addRow(m_summary);
        connect(m_type, &QComboBox::activated, this,
                [this](int index) { alter(tr("Change unit type"), &Unit::type, UnitCode(index)); });
        connect(m_range, &QSpinBox::valueChanged, this,
                [this](int metres) { alter(tr("Change range"), &Unit::range, Metres{double(metres)}); });
    }

    bool applies() const override { return session.selected<UnitId>() != UnitId::None; }

    void refresh() override
    {
        const ArcReading& arcs = session.readings().arcs().at(session.selected<UnitId>());
        heading->setText(tr("Unit at %1,%2").arg(arcs.unit.cell.col).arg(arcs.unit.cell.row));
        listUnitTypes(*m_type, session.document().catalogue());
        m_type->setCurrentIndex(int(arcs.unit.type));
        const QSignalBlocker quiet(m_range);
        m_range->setValue(int(arcs.unit.range.value));
        QStringList shares;
        for (const Exposure state : {Exposure::HullDown, Exposure::Exposed, Exposure::Hidden})
            if (const auto count = std::ranges::count(arcs.bearings, state, &BearingExposure::state);
                count > 0)
                shares << tr("%1 %2°").arg(nameOf(state)).arg(Readings::arcStep.value * double(count));
        m_summary->setText(shares.value(0) + '\n' +
                           shares.mid(1).join(" · ")); // all three don't fit in a row
    }

private:
    template <typename T>
    void alter(const QString& title, T Unit::* field, const T& value)
    {
        const auto id = session.selected<UnitId>();
        if (id == UnitId::None)
            return;
        Unit unit = session.document().markers().units.at(id);
        unit.*field = value;
        session.apply(
            title, [&](Edit& edit) { edit.alterMarkers([&](Markers& markers) { markers.put(id, unit); }); });
    }

    QComboBox* m_type = new QComboBox;
    QSpinBox* m_range = new QSpinBox;
    QLabel* m_summary = noteLabel({});
};

} // namespace

InspectorPanel::InspectorPanel(Session& session, const Toolbox& toolbox)
{
    for (InspectorPage* page :
         drawingPages(session, toolbox) +
             QList<InspectorPage*>{structurePage(session), new UnitPage(session), new MapPage(session)})
        addWidget(page);
    connect(&session, &Session::changed, this, &InspectorPanel::refresh);
    connect(&session, &Session::selectionChanged, this, &InspectorPanel::refresh);
    connect(&toolbox, &Toolbox::changed, this, &InspectorPanel::refresh);
    refresh();
}

void InspectorPanel::refresh()
{
    for (int index = 0; index < count(); ++index)
        if (auto* page = static_cast<InspectorPage*>(widget(index)); page->applies()) {
            const bool wasInUse = currentWidget() != page && isAncestorOf(QApplication::focusWidget());
            setCurrentWidget(page);
            if (wasInUse) // or the next shortcut would be typed into the new page
                Q_EMIT left();
            page->refresh();
            return;
        }
}

} // namespace defilade

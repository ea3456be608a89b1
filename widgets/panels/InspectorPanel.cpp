#include "widgets/panels/InspectorPanel.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/Icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace defilade {
namespace {

class Page : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InspectorPanel)

public:
    explicit Page(Session& edited) : session(edited), form(new QFormLayout(this))
    {
        form->setContentsMargins(8, 4, 8, 4);
        form->setVerticalSpacing(4);
    }

    virtual void refresh() = 0;

protected:
    /// Calls `enter` with the text when the user has changed it and is done.
    template <typename Enter>
    QLineEdit* addTextRow(const QString& label, const Enter& enter)
    {
        auto* field = new QLineEdit;
        form->addRow(label, field);
        connect(field, &QLineEdit::editingFinished, this, [field, enter] {
            if (field->isModified()) {
                field->setModified(false);
                enter(field->text().trimmed());
            }
        });
        return field;
    }

    static void display(QLineEdit& field, const QString& text)
    {
        if (!field.isModified() && field.text() != text)
            field.setText(text);
    }

    Session& session;
    QFormLayout* form;
};

class MapPage : public Page {
public:
    explicit MapPage(Session& edited) : Page(edited)
    {
        form->addRow(m_heading);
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

    void refresh() override
    {
        const Document& map = session.document();
        m_heading->setText(tr("Map, %L1 × %L2 km")
                               .arg(map.size().width().value / 1000)
                               .arg(map.size().height().value / 1000));
        display(*m_title, map.details().title);
        m_interval->display(map.details().contourInterval);
        m_credits->setText(fontMetrics().elidedText(map.details().credits.value(0), Qt::ElideRight,
                                                    std::max(width(), 240) - 20));
        m_credits->setToolTip("<p>" + map.details().credits.join('\n').toHtmlEscaped().replace('\n', "<br>"));
        m_credits->setVisible(!map.details().credits.isEmpty());
        m_curvature->setChecked(map.terrain().hasCurvature());
    }

private:
    template <typename T>
    void alter(const QString& title, T MapDetails::* field, const T& value)
    {
        MapDetails details = session.document().details();
        details.*field = value;
        session.apply(title, [&](Edit& edit) { edit.setDetails(details); });
    }

    QLabel* m_heading = headingLabel({});
    QLabel* m_credits = noteLabel({});
    QLineEdit* m_title;
    HeightBox* m_interval = new HeightBox(tr("Contour interval"));
    QCheckBox* m_curvature = new QCheckBox(tr("Earth's curvature"));
};

class UnitPage : public Page {
public:
    explicit UnitPage(Session& edited) : Page(edited)
    {
        m_range->setRange(int(shortestArcRange.value), int(longestArcRange.value));
        m_range->setSingleStep(50);
        m_range->setSuffix(tr(" m"));
        m_range->setKeyboardTracking(false);
        form->addRow(m_heading);
        form->addRow(tr("Type"), m_type);
        form->addRow(tr("Arcs at"), m_range);
        m_summary->setWordWrap(false);
        form->addRow(m_summary);
        connect(m_type, &QComboBox::activated, this,
                [this](int index) { alter(tr("Change unit type"), &Unit::type, UnitCode(index)); });
        connect(m_range, &QSpinBox::valueChanged, this,
                [this](int metres) { alter(tr("Change range"), &Unit::range, Metres{double(metres)}); });
    }

    void refresh() override
    {
        const ArcReading& arcs = session.readings().arcs().at(session.selected<UnitId>());
        m_heading->setText(tr("Unit at %1,%2").arg(arcs.unit.cell.col).arg(arcs.unit.cell.row));
        listUnitTypes(*m_type, session.document().catalogue());
        m_type->setCurrentIndex(int(arcs.unit.type));
        const QSignalBlocker quiet(m_range);
        m_range->setValue(int(arcs.unit.range.value));
        QStringList shares;
        for (const Exposure state : {Exposure::HullDown, Exposure::Exposed, Exposure::Hidden})
            if (const auto count = std::ranges::count(arcs.bearings, state, &BearingExposure::state);
                count > 0)
                shares << tr("%1 %2°").arg(nameOf(state)).arg(Readings::arcStep.value * double(count));
        m_summary->setText(shares.join(" · "));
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

    QLabel* m_heading = headingLabel({});
    QComboBox* m_type = new QComboBox;
    QSpinBox* m_range = new QSpinBox;
    QLabel* m_summary = noteLabel({});
};

class StructurePage : public Page {
public:
    explicit StructurePage(Session& edited) : Page(edited)
    {
        const auto get = [this](const Document& map) {
            return selected() ? std::optional(selected()->heightIn(map.catalogue())) : std::nullopt;
        };
        const auto set = [this](Edit& edit, Decimetres height) {
            alter(edit, &Structure::height, std::optional(height));
        };
        m_height = new HeightEditor(session, {tr("this structure"), get, set});
        m_height->setObjectName("structure-height");
        form->addRow(m_heading);
        m_name = addTextRow(tr("Name"), [this](const QString& name) {
            session.apply(tr("Rename structure"), [&](Edit& edit) { alter(edit, &Structure::name, name); });
        });
        form->addRow(tr("Height"), m_height);
        form->addRow(m_followsKind);
        connect(m_followsKind, &QCheckBox::clicked, this, [this](bool follows) {
            const auto height =
                follows ? std::nullopt : std::optional(selected()->heightIn(session.document().catalogue()));
            session.apply(tr("Height of this structure"),
                          [&](Edit& edit) { alter(edit, &Structure::height, height); });
        });
    }

    void refresh() override
    {
        const StructureType& type = session.document().catalogue()[selected()->kind];
        m_heading->setText(tr("%1, %n cell(s)", nullptr, int(selected()->cells.size()))
                               .arg(capitalised(displayName(type.name))));
        display(*m_name, selected()->name);
        m_height->refresh();
        m_followsKind->setText(tr("As in the catalogue (%1)").arg(heightText(toMetres(type.height))));
        m_followsKind->setChecked(!selected()->height);
    }

private:
    const Structure* selected() const { return session.terrain().structure(session.selected<StructureId>()); }

    template <typename T>
    void alter(Edit& edit, T Structure::* field, const T& value)
    {
        if (!selected())
            return;
        Structure structure = *selected();
        structure.*field = value;
        edit.replace(session.selected<StructureId>(), std::move(structure));
    }

    QLabel* m_heading = headingLabel({});
    QLineEdit* m_name;
    HeightEditor* m_height;
    QCheckBox* m_followsKind = new QCheckBox;
};

} // namespace

InspectorPanel::InspectorPanel(Session& session, QWidget* parent) : QStackedWidget(parent), m_session(session)
{
    addWidget(new MapPage(session));
    addWidget(new UnitPage(session));
    addWidget(new StructurePage(session));
    connect(&session, &Session::changed, this, &InspectorPanel::refresh);
    connect(&session, &Session::selectionChanged, this, &InspectorPanel::refresh);
    refresh();
}

void InspectorPanel::refresh()
{
    setCurrentIndex(m_session.selected<UnitId>() != UnitId::None             ? 1
                    : m_session.selected<StructureId>() != StructureId::None ? 2
                                                                             : 0);
    static_cast<Page*>(currentWidget())->refresh();
}

} // namespace defilade

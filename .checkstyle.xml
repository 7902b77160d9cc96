<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Size and naming only: Spotless settles the layout. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="450"/>
  </module>
  <!-- The released kinds of clue are nested in one interface, so its file cannot be split. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="FileLength"/>
    <property name="files" value="model.Clue\.java"/>
  </module>
  <module name="TreeWalker">
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <!-- A family of clues lists its kinds in one switch, which is a table. -->
    <module name="SuppressionXpathSingleFilter">
      <property name="checks" value="MethodLength"/>
      <property name="files" value="clue.\w+Entry\.java"/>
      <property name="query" value="//METHOD_DEF[./IDENT[@text='of']]"/>
    </module>
    <module name="NestedIfDepth">
      <property name="max" value="2"/>
    </module>
    <module name="NestedForDepth">
      <property name="max" value="2"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="RecordComponentName"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Manager|Processor|Utils?|Helper)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
  </module>
</module>

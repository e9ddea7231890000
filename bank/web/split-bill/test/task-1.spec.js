const { test } = require('@playwright/test')
const { addMember, expectFields, expectNames, expectNoText, expectText } = require('./helpers')

test('点击按钮或按回车，成员依次加入', async ({ page }) => {
  await page.goto('/')
  await addMember(page, '  安安 ')
  await page.locator('#member-name').fill('<b>波波</b>')
  await page.locator('#member-name').press('Enter')
  // A pattern, because a plain string would match whatever spaces stand around it.
  await expectNames(page, [/^安安$/, '<b>波波</b>'])
  await expectFields(page, { 'member-name': '' })
})

test('空姓名和重名被拒绝，成功后提示消失', async ({ page }) => {
  await page.goto('/')
  await addMember(page, '   ')
  await expectText(page, '#member-error', '请输入姓名')
  await addMember(page, 'Cleo')
  await expectNames(page, ['Cleo'])
  await expectNoText(page, '#member-error')
  await addMember(page, 'cLEO ')
  await expectText(page, '#member-error', '该成员已存在')
  await expectFields(page, { 'member-name': 'cLEO ' })
  await expectNames(page, ['Cleo'])
})

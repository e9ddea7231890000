'use strict'

const nameInput = document.querySelector('#name')
const items = document.querySelector('#items')

function showCount() {
  const count = items.querySelectorAll('.item:not(.packed)').length
  document.querySelector('#left').textContent = `${count} left to pack`
}

document.querySelector('#new-item').addEventListener('submit', (event) => {
  event.preventDefault()
  const name = nameInput.value.trim()
  if (!name) return
  const item = document.createElement('li')
  item.className = 'item'
  item.textContent = name
  items.append(item)
  nameInput.value = ''
  showCount()
})

items.addEventListener('click', (event) => {
  event.target.closest('.item')?.classList.toggle('packed')
  showCount()
})
